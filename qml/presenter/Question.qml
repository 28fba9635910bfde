import QtQuick
import RepLab

// What the room is asked: the step's goals or its prediction, and at the end the rule to take away.
Card {
    readonly property bool hasContent: Session.guide.hasTasks && Session.charts.page !== ChartTabs.ValidationPage || Session.guide.asks

    ScrollColumn {
        id: page

        anchors.fill: parent
        margin: Theme.px(12)

        Paragraph {
            color: Theme.colors.reliable
            lineHeight: 1
            text: Session.guide.textbookNote
            visible: Session.tuning.ruleSet === 0 && !Session.guide.asks
        }
        Tasks {}
    }
    MoreBelow {
        page: page
    }
}
