pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// The course's parts, with the present one marked. A click goes to that part.
ScrollList {
    id: list

    required property int textSize

    currentIndex: Session.agenda.part
    highlightMoveDuration: 0
    highlightRangeMode: ListView.ApplyRange
    keyNavigationEnabled: false
    model: Session.agenda.parts
    preferredHighlightBegin: height / 4
    preferredHighlightEnd: height / 2

    delegate: Pressable {
        id: row

        required property int index
        required property string time
        required property string title
        required property bool isLesson
        readonly property bool isCurrent: index === Session.agenda.part

        fill: isCurrent ? Theme.colors.raised : "transparent"
        focusPolicy: Qt.NoFocus
        height: words.height + list.textSize * 0.7
        text: title
        width: list.width

        onClicked: Session.agenda.goToPart(index)

        Paragraph {
            id: words

            color: row.isCurrent ? Theme.colors.accent : row.isLesson && row.index > Session.agenda.part ? Theme.colors.text : Theme.colors.muted
            font.pixelSize: list.textSize
            leftPadding: list.textSize * 3.8
            lineHeight: 1
            strong: row.isCurrent
            text: row.title
            width: list.width
            y: list.textSize * 0.35
        }
        Label {
            anchors.verticalCenter: parent.verticalCenter
            code: true
            color: Theme.colors.muted
            font.pixelSize: list.textSize
            text: row.time
            x: list.textSize * 0.5
        }
    }
}
