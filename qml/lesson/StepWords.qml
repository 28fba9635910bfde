import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: words

    readonly property Guide guide: Session.guide

    spacing: Theme.px(5)

    Paragraph {
        color: Theme.colors.text
        font.pixelSize: Theme.px(words.guide.budget.shown ? 16 : 20)
        font.weight: Font.Bold
        lineHeight: 1
        text: words.guide.title
    }
    Paragraph {
        color: Theme.colors.reliable
        font.pixelSize: Theme.smallSize
        lineHeight: 1
        text: words.guide.textbookNote
        visible: Session.tuning.ruleSet === 0
    }
    Paragraph {
        font.pixelSize: words.guide.budget.shown ? Theme.smallSize : Theme.bodySize
        lineHeight: 1.04
        text: words.guide.body
        textFormat: Text.RichText // safe_html made it
    }
}
