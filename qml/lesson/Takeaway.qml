import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    id: card

    border.color: Theme.colors.accent
    color: Theme.colors.well
    implicitHeight: column.implicitHeight + 2 * column.y

    ColumnLayout {
        id: column

        spacing: Theme.px(5)
        width: card.width - 2 * x
        x: Theme.px(12)
        y: Theme.px(12)

        Caption {
            color: Theme.colors.accent
            text: qsTr("Take back to work")
        }
        Paragraph {
            color: Theme.colors.text
            text: Session.guide.takeaway
            textFormat: Text.RichText // safe_html made it
        }
    }
}
