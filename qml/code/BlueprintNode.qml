import QtQuick
import RepLab

Rectangle {
    id: node

    required property string title
    required property color tint
    property int rows: 1
    readonly property int rowHeight: Theme.px(27)

    function rowY(row: int): real {
        return heading.height + Theme.px(3) + (row + 0.5) * rowHeight;
    }

    border.color: "black"
    color: "#14181E"
    height: heading.height + rows * rowHeight + Theme.px(6)
    radius: Theme.controlRadius

    Rectangle {
        color: node.tint
        height: heading.height - 1
        radius: node.radius
        width: node.width - 2
        x: 1
        y: 1
    }
    Label {
        id: heading

        color: "white"
        font.pixelSize: Theme.smallSize
        padding: Theme.px(6)
        rightPadding: Theme.px(node.rows > 1 ? 26 : 6)
        strong: true
        text: node.title
        width: node.width
        wrapMode: Text.Wrap
    }
}
