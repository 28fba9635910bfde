import QtQuick
import QtQuick.Layouts
import RepLab

// What a step asks of the learner, one thing at a time: its goals, then its question, or the rule to take away.
ColumnLayout {
    id: tasks

    readonly property Guide guide: Session.guide
    readonly property bool showsTakeaway: guide.takeaway !== "" && guide.goals.allMet

    spacing: Theme.gap

    Goals {
        brief: tasks.showsTakeaway
        visible: tasks.guide.goals.rows.count > 0 && !tasks.guide.asks
    }
    Prediction {
        visible: tasks.guide.asks
    }
    Takeaway {
        Layout.fillWidth: true
        visible: tasks.showsTakeaway
    }
}
