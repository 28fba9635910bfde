import QtQuick
import RepLab

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.px(2)
    border.color: Theme.colors.text
    border.width: Theme.px(2)
    color: "transparent"
    radius: Theme.controlRadius + Theme.px(2)
}
