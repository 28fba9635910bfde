pragma ComponentBehavior: Bound

import QtQuick
import RepLab

// Words or nodes to pick from. It leaves the focus where the typing is.
ScrollList {
    id: list

    property list<string> options: []
    property list<string> hints: []
    property int firstChoice: 0
    readonly property int rowHeight: Theme.px(26)

    signal picked(int option)

    height: Math.min(count, 7.5) * rowHeight
    highlightMoveDuration: 0
    model: options

    onFirstChoiceChanged: list.currentIndex = list.firstChoice
    onModelChanged: list.currentIndex = list.firstChoice

    delegate: Pressable {
        id: option

        required property int index
        required property string modelData

        fill: ListView.isCurrentItem ? Theme.colors.hover : "transparent"
        focusPolicy: Qt.NoFocus
        height: list.rowHeight
        horizontalPadding: Theme.px(8)
        text: modelData
        width: list.width

        onClicked: list.picked(index)

        contentItem: Label {
            font.pixelSize: Theme.smallSize
            text: option.text

            Label {
                anchors.fill: parent
                anchors.leftMargin: option.implicitContentWidth + Theme.px(14)
                color: Theme.colors.muted
                font.pixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignRight
                text: option.index < list.hints.length ? list.hints[option.index] : ""
            }
        }
    }

    Card {
        anchors.fill: parent
        border.color: Theme.colors.line
        color: Theme.colors.raised
        parent: list
        z: -1
    }
}
