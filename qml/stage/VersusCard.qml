pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RepLab

// What differs between runs A and B, and each metric that it moved.
Card {
    id: card

    readonly property Versus versus: Session.versus
    // Nobody scrolls a projector or a clip.
    readonly property bool isBrief: Theme.presenting || Session.views.stageOnly

    component Cell: Label {
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignRight
        width: head.width / 3
    }
    component Figures: Row {
        id: figures

        required property string before
        required property string after
        required property string change
        property color ink: Theme.colors.text

        Cell { color: Theme.colors.reliable; text: figures.before }
        Cell { color: Theme.colors.accent; text: figures.after }
        Cell { color: figures.ink; strong: true; text: figures.change }
    }

    Column {
        id: head

        spacing: Theme.px(6)
        width: card.width - 2 * x
        x: Theme.px(12)
        y: Theme.px(10)

        Caption {
            text: qsTr("What differs")
        }
        Paragraph {
            color: Theme.colors.text
            elide: Text.ElideRight
            maximumLineCount: 5
            strong: card.versus.differences !== ""
            text: card.versus.differences !== "" ? card.versus.differences
                                                 : qsTr("Nothing yet. Change any control, and B plays the same fight again with that change.")
            width: head.width
        }
        Figures {
            after: qsTr("B")
            before: qsTr("A")
            change: qsTr("change")
            ink: Theme.colors.muted
            visible: card.versus.rows.count > 0
            width: head.width
        }
    }
    ScrollList {
        id: list

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.top: head.bottom
        anchors.topMargin: Theme.px(4)
        interactive: !card.isBrief
        model: card.versus.rows
        spacing: Theme.px(4)
        width: card.width

        T.ScrollBar.vertical: ScrollBar {
            opacity: card.isBrief ? 0 : 1
        }
        delegate: Column {
            id: row

            required property int index
            required property string metric
            required property string before
            required property string after
            required property string change

            leftPadding: head.x
            opacity: card.isBrief && (index >= 4 || (index + 1) * (height + list.spacing) > list.height) ? 0 : 1

            Rectangle {
                color: Theme.colors.raised
                height: 1
                width: head.width
            }
            Label {
                color: Theme.colors.muted
                font.pixelSize: Theme.smallSize - 1
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.captionSize - 2
                text: row.metric
                width: head.width
            }
            Figures {
                after: row.after
                before: row.before
                change: row.change
                width: head.width
            }
        }
    }
}
