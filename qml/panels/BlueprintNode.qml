import QtQuick
import RepLab

Rectangle {
    id: node

    required property string title
    required property color tint
    property string detail: ""
    property bool faulty: false
    readonly property real pinY: y + heading.height + Theme.px(13)

    border.color: faulty ? Theme.colors.failure : Theme.colors.line
    border.width: faulty ? Theme.px(2) : 1
    color: Theme.colors.panel
    height: heading.height + Theme.px(detail === "" ? 26 : 48)
    radius: Theme.controlRadius

    Label {
        id: heading

        color: node.tint
        font.pixelSize: Theme.smallSize - 1
        padding: Theme.px(6)
        strong: true
        text: node.title
        width: node.width
        wrapMode: Text.Wrap
    }
    Rectangle {
        color: Theme.colors.line
        height: 1
        width: node.width - 2 * x
        x: node.border.width
        y: heading.height
    }
    Glyph {
        scale: 0.7
        shape: Icon.Play
        x: node.detail === "" ? node.width - width - Theme.px(3) : Theme.px(3)
        y: node.pinY - node.y - height / 2
    }
    Label {
        anchors.bottom: parent.bottom
        color: Theme.colors.body
        font.pixelSize: Theme.smallSize - 1
        padding: Theme.px(6)
        text: node.detail
    }
}
