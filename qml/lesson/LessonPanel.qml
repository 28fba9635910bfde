import QtQuick
import QtQuick.Layouts
import RepLab

// The step's words. Its goals, question and rule stand beside them where there is room, and otherwise under them.
Card {
    id: panel

    required property bool isWide
    readonly property Guide guide: Session.guide
    // What is on the stage began before the fix, and may still show the failure.
    readonly property bool hasFixToSee: guide.goals.rows.count > 0 && guide.goals.allMet && Session.changedMidRun
    readonly property bool hasWordsAside: isWide && guide.budget.shown // the verdict leads
    readonly property bool isLastStep: guide.step + 1 === guide.stepCount
    readonly property int footer: buttons.visible ? buttons.height + Theme.px(14) : Theme.gap

    ScrollColumn {
        id: page

        height: panel.height - y - (panel.isWide ? Theme.px(4) : panel.footer)
        spacing: Theme.px(5)
        width: panel.isWide ? Math.round(panel.width * 0.585) : panel.width
        y: Theme.px(7)

        BudgetVerdict {
            visible: panel.guide.budget.shown
        }
        StepWords {
            visible: !panel.hasWordsAside
        }
        Tasks {
            Layout.topMargin: Theme.gap
            visible: !panel.isWide && panel.guide.hasTasks
        }
    }
    ScrollColumn {
        id: side

        height: panel.height - y - panel.footer
        margin: Theme.px(12)
        visible: panel.isWide
        width: panel.width - x
        x: page.width - Theme.gap
        y: page.y

        StepWords {
            visible: panel.hasWordsAside
        }
        Tasks {}
    }
    RowLayout {
        id: buttons

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(10)
        spacing: Theme.gap
        visible: panel.guide.stepCount > 1 || panel.guide.hidesAnswer
        width: panel.width - x - Theme.px(12)
        x: panel.isWide ? side.x + side.margin : Theme.padding

        Button {
            enabled: panel.guide.step > 0
            text: qsTr("Back")

            onClicked: Session.back()
        }
        Button {
            primary: panel.hasFixToSee
            text: panel.guide.goals.allMet ? qsTr("Restart to see it") : qsTr("Show me")
            visible: panel.guide.goals.rows.count > 0 && (panel.guide.goals.allMet ? Session.changedMidRun : panel.guide.hasSolution)

            onClicked: panel.guide.goals.allMet ? Session.restart() : Session.applySolution()
        }
        Item {
            Layout.fillWidth: true
        }
        Button {
            horizontalPadding: Theme.px(22)
            primary: !panel.hasFixToSee
            text: panel.guide.hidesAnswer ? (panel.guide.asks ? qsTr("Reveal") : qsTr("Next")) : panel.isLastStep ? qsTr("Finish") : qsTr("Next")

            onClicked: Session.next()
        }
    }

    MoreBelow {
        page: page
    }
    MoreBelow {
        page: side
    }
    Connections {
        function onPredictionChanged(): void {
            if (!panel.isWide && panel.guide.asks && panel.guide.goals.rows.count > 0) showingAnswer.start();
        }
        function onRevealed(): void {
            showingAnswer.start();
        }
        function onStepChanged(): void {
            page.contentY = 0;
            side.contentY = 0;
        }

        target: panel.guide
    }
    Delay {
        id: showingAnswer

        onTriggered: (panel.isWide ? side : page).scrollToEnd()
    }
}
