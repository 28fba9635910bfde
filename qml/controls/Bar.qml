import QtQuick
import RepLab

Rectangle {
    id: bar

    required property real share
    required property color tint

    color: Theme.colors.well
    implicitHeight: Theme.px(11)
    radius: Theme.px(3)

    Rectangle {
        color: bar.tint
        height: bar.height
        radius: bar.radius
        width: Math.round(bar.width * Math.max(0, Math.min(1, bar.share)))
    }
}
