import QtQuick
import QtQuick.Layouts
import RepLab

// The report, and the two things to do about it.
Card {
    id: panel

    readonly property Tickets tickets: Session.tickets
    readonly property bool isFixed: tickets.fix === Tickets.Accepted

    ScrollColumn {
        id: page

        height: buttons.y - y - Theme.px(4)
        spacing: Theme.px(6)
        width: panel.width
        y: Theme.px(7)

        Paragraph {
            color: Theme.colors.text
            lineHeight: 1.04
            text: panel.tickets.report
            textFormat: Text.RichText // safe_html made it
        }
        TicketTask {
            aside: panel.tickets.score
            done: panel.tickets.isBroken
            note: panel.tickets.breakNote
            title: qsTr("Break it")
        }
        TicketTask {
            aside: ""
            done: panel.isFixed
            failed: panel.tickets.fix === Tickets.Refused
            note: panel.tickets.fixNote
            title: qsTr("Fix it")
        }
        Row {
            spacing: Theme.gap

            Button {
                flat: true
                implicitHeight: Theme.px(24)
                ink: Theme.colors.accent
                text: qsTr("Why?")
                visible: panel.tickets.showsTheBug

                onClicked: Session.hunts.askWhy()
            }
            Button {
                flat: true
                implicitHeight: Theme.px(24)
                ink: Theme.colors.accent
                text: qsTr("Back to the reported code")
                visible: panel.tickets.isEdited

                onClicked: panel.tickets.startAgain()
            }
        }
    }
    RowLayout {
        id: buttons

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(10)
        spacing: Theme.gap
        width: panel.width - 2 * x
        x: Theme.px(12)

        Button {
            text: qsTr("Show me")
            visible: !panel.isFixed

            onClicked: panel.tickets.showMe()
        }
        Button {
            text: qsTr("Skip")
            visible: !panel.isFixed && Session.agenda.isOpen

            onClicked: Session.nextLesson()
        }
        Item {
            Layout.fillWidth: true
        }
        HuntButton {
            primary: panel.tickets.isEdited
            visible: !panel.isFixed
        }
        Button {
            primary: true
            text: qsTr("What to take away")
            visible: panel.isFixed

            onClicked: Session.showEnding()
        }
    }
    MoreBelow {
        page: page
    }
    Connections {
        function onChanged(): void {
            if (panel.tickets.fix !== Tickets.Untested || panel.tickets.showsTheBug && panel.tickets.board.count > 0)
                showingNews.start();
        }

        target: panel.tickets
    }
    Delay {
        id: showingNews

        onTriggered: page.scrollToEnd()
    }
}
