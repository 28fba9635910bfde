import QtQuick
import QtQuick.Templates as T
import RepLab

T.ScrollBar {
    id: bar

    implicitWidth: Theme.px(10)
    minimumSize: 0.08
    padding: Theme.px(3)
    visible: size < 0.999

    contentItem: Rectangle {
        color: Theme.colors.muted
        opacity: bar.hovered || bar.pressed ? 1 : 0.6
        radius: width / 2
    }
}
