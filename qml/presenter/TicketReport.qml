import QtQuick
import RepLab

// A ticket for the room: the player's report, and then what became of breaking and fixing it.
Card {
    id: card

    readonly property Tickets tickets: Session.tickets
    readonly property bool hasNews: Session.hunts.running || tickets.fix !== Tickets.Untested

    ScrollColumn {
        id: page

        anchors.fill: parent
        anchors.topMargin: Theme.px(4)
        margin: Theme.px(12)

        Paragraph {
            color: Theme.colors.text
            font.pixelSize: Theme.bodySize
            lineHeight: 1
            text: card.tickets.report
            textFormat: Text.RichText // safe_html made it
            visible: !card.hasNews
        }
        Paragraph {
            color: Session.hunts.running ? Theme.colors.muted : card.tickets.fix === Tickets.Accepted ? Theme.colors.good : Theme.colors.failure
            font.pixelSize: Theme.bodySize
            strong: true
            text: Session.hunts.running ? Session.hunts.progress : card.tickets.fix === Tickets.Accepted ? qsTr("Fixed") : qsTr("Broken")
            visible: card.hasNews
        }
        Paragraph {
            color: Theme.colors.text
            text: Session.presenter.answer
            textFormat: Text.RichText // safe_html made it
            visible: card.tickets.fix === Tickets.Accepted && card.tickets.isEdited
        }
        Paragraph {
            color: card.tickets.fix === Tickets.Accepted ? Theme.colors.muted : Theme.colors.text
            text: card.tickets.fixNote
            visible: card.hasNews && !Session.hunts.running
        }
    }
    MoreBelow {
        page: page
    }
}
