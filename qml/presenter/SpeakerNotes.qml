import QtQuick
import RepLab

// What to say, what comes next, and the clock. Its sizes are its own, since the theme's follow the projector.
Item {
    id: view

    readonly property Agenda agenda: Session.agenda
    readonly property CourseClock clock: agenda.clock
    readonly property int em: Math.max(12, Math.min(width / 70, height / 44))
    readonly property bool hasStage: Session.inLesson && !agenda.showsFigure && !Session.recap.active

    component Heading: Caption {
        required property int em

        font.pixelSize: em * 0.85
        topPadding: em * 0.7
    }
    component Key: Button {
        required property int em

        focusPolicy: Qt.NoFocus
        horizontalPadding: em
        implicitHeight: em * 2.4
        textSize: em
    }

    Column {
        id: head

        width: side.x - view.em

        Label {
            color: Theme.colors.muted
            font.pixelSize: view.em
            text: Session.presenter.place
            width: head.width
        }
        Paragraph {
            color: Theme.colors.text
            font.pixelSize: view.em * 1.8
            font.weight: Font.Bold
            lineHeight: 1
            text: Session.presenter.title
            width: head.width
        }
    }
    Card {
        height: next.y - y - view.em * 0.7
        width: head.width
        y: head.height + view.em * 0.7

        ScrollColumn {
            id: words

            anchors.fill: parent
            anchors.topMargin: view.em * 0.5
            margin: view.em
            spacing: view.em * 0.3

            Paragraph {
                color: Theme.colors.text
                font.pixelSize: view.em * 1.35
                text: view.agenda.notes
                textFormat: Text.RichText // safe_html made it
                visible: view.agenda.notes !== ""
            }
            Heading { em: view.em; text: Session.tickets.isOpen ? qsTr("The fix") : qsTr("The question, and its answer"); visible: answer.visible }
            Paragraph {
                id: answer

                color: Theme.colors.good
                font.pixelSize: view.em * 1.1
                text: Session.presenter.answer
                textFormat: Text.RichText // its words are escaped
                visible: text !== ""
            }
            Heading { em: view.em; text: qsTr("What the laptops say"); visible: body.visible }
            Paragraph {
                id: body

                font.pixelSize: view.em * 1.1
                text: Session.tickets.isOpen ? Session.tickets.report : Session.guide.body
                textFormat: Text.RichText // safe_html made it
                visible: view.hasStage
            }
        }
        MoreBelow {
            page: words
        }
        Connections {
            function onMoved(): void {
                words.contentY = 0;
            }

            target: view.agenda
        }
    }
    Row {
        id: next

        anchors.bottom: parent.bottom
        spacing: view.em * 0.6

        Key { em: view.em; text: qsTr("Back"); onClicked: Session.presenter.retreat() }
        Key { id: forward; em: view.em; primary: true; text: Session.presenter.nextUp; onClicked: Session.presenter.advance() }
        Paragraph {
            font.pixelSize: view.em * 1.1
            height: forward.height
            lineHeight: 1
            text: view.agenda.nextTitle === "" ? "" : qsTr("Coming up: %1").arg(view.agenda.nextTitle)
            width: head.width - x
        }
    }
    Card {
        id: side

        anchors.right: parent.right
        height: view.height
        width: view.em * 22

        Column {
            id: times

            spacing: view.em * 0.3
            width: side.width - 2 * x
            x: view.em
            y: view.em * 0.6

            Label {
                code: true
                font.pixelSize: view.em * 2.8
                strong: true
                text: view.agenda.isOpen ? view.clock.elapsed : view.clock.timeOfDay
                width: times.width

                Label {
                    anchors.baseline: parent.baseline
                    anchors.right: parent.right
                    code: true
                    color: Theme.colors.muted
                    font.pixelSize: view.em * 1.3
                    text: view.clock.timeOfDay
                    visible: view.agenda.isOpen
                }
            }
            Label {
                color: view.clock.isLate ? Theme.colors.failure : Theme.colors.good
                font.pixelSize: view.em * 1.1
                strong: true
                text: view.clock.pace
            }
            Heading { em: view.em; text: qsTr("Countdown") }
            Row {
                spacing: view.em * 0.5

                Label {
                    code: true
                    color: Theme.colors.reliable
                    font.pixelSize: view.em * 1.3
                    height: more.height
                    strong: true
                    text: view.clock.countdown === "" ? qsTr("none") : view.clock.countdown
                    width: view.em * 8.6
                }
                Key { em: view.em; text: qsTr("−1 min"); onClicked: view.clock.addMinutes(-1) }
                Key { id: more; em: view.em; text: qsTr("+1 min"); onClicked: view.clock.addMinutes(1) }
            }
        }
        PartList {
            anchors.fill: parent
            anchors.margins: view.em * 0.5
            anchors.topMargin: times.y + times.height + view.em
            textSize: view.em
        }
    }
}
