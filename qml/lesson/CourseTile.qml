pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// A course in the gallery, with its agenda.
Card {
    id: tile

    required property string name
    required property string title
    required property string summary
    required property string length
    required property list<string> times
    required property list<string> parts
    readonly property bool isFollowed: Session.agenda.courseName === name

    border.color: isFollowed ? Theme.colors.accent : Theme.colors.line
    height: column.height + 2 * column.y
    radius: Theme.px(12)

    Column {
        id: column

        spacing: Theme.px(4)
        width: tile.width - 2 * x
        x: Theme.padding
        y: Theme.padding

        Paragraph {
            color: Theme.colors.text
            font.pixelSize: Theme.px(20)
            strong: true
            text: tile.title
            width: column.width
        }
        Paragraph {
            height: Math.max(implicitHeight, Theme.textSize * 4.2) // three lines, so that tiles match
            text: qsTr("%1. %2").arg(tile.length).arg(tile.summary)
            verticalAlignment: Text.AlignTop
            width: column.width
        }
        Row {
            bottomPadding: Theme.gap
            spacing: Theme.gap

            Button {
                primary: true
                text: tile.isFollowed ? qsTr("Carry on") : qsTr("Follow it")

                onClicked: tile.isFollowed ? Session.agenda.reopen() : Session.agenda.start(tile.name, false)
            }
            Button { text: qsTr("Present it"); onClicked: Session.agenda.start(tile.name, true) }
            Button { text: qsTr("Handout…"); onClicked: Session.notebook.askWhereToSaveHandout(tile.name) }
        }
        Repeater {
            model: tile.parts.length

            Paragraph {
                id: part

                required property int index
                readonly property bool isCurrent: tile.isFollowed && Session.agenda.part === index

                color: isCurrent ? Theme.colors.accent : Theme.colors.body
                leftPadding: Theme.textSize * 3.4
                strong: isCurrent
                text: tile.parts[index] ?? ""
                width: column.width

                Label {
                    code: true
                    color: Theme.colors.muted
                    text: tile.times[part.index] ?? ""
                }
            }
        }
    }
}
