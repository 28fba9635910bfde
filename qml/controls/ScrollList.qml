import QtQuick
import QtQuick.Templates as T
import RepLab

ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    T.ScrollBar.vertical: ScrollBar {}
}
