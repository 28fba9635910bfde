pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// A break, or a page of words, beside the agenda.
Item {
    id: page

    readonly property Agenda agenda: Session.agenda

    Column {
        anchors.verticalCenter: parent.verticalCenter
        scale: Math.min(1, page.height / height)
        spacing: Theme.px(18)
        width: list.x - 2 * x
        x: Theme.px(36)

        Paragraph {
            color: Theme.colors.text
            font.pixelSize: Theme.px(46)
            font.weight: Font.Bold
            lineHeight: 1
            text: Session.presenter.title
            width: parent.width
        }
        Paragraph {
            font.pixelSize: Theme.px(22)
            text: page.agenda.pageText
            textFormat: Text.RichText // safe_html made it
            visible: text !== ""
            width: parent.width
        }
        Label {
            code: true
            color: page.agenda.clock.isTimeUp ? Theme.colors.failure : Theme.colors.reliable
            font.pixelSize: Theme.px(80)
            strong: true
            text: page.agenda.clock.countdown
            visible: text !== ""
        }
    }
    Card {
        id: list

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        height: Math.min(page.height, (page.agenda.parts.count + 0.5) * Theme.textSize * 2 + 2 * Theme.padding)
        width: Math.round(page.width * 0.4)

        PartList {
            anchors.fill: parent
            anchors.margins: Theme.padding
            textSize: Theme.textSize
        }
    }
}
