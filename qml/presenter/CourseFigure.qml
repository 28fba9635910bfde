import QtQuick
import RepLab

Card {
    id: card

    StopFigureItem {
        anchors.fill: parent
        colors: Theme.colors
        source: Session.agenda.figure
        textSize: Theme.px(20)

        Accessible.role: Accessible.Chart
        Accessible.name: Session.presenter.title
    }
    Paragraph {
        color: Theme.colors.reliable
        horizontalAlignment: Text.AlignHCenter
        text: Session.agenda.figure.status
        width: card.width
        y: Theme.px(6)
    }
}
