import QtQuick
import RepLab

// For the back of the room: the stage, and under it the step's question or chart beside its controls.
Item {
    id: view

    readonly property bool hasControls: Session.tuning.code.count + Session.tuning.others.count + Session.tuning.network.count > 0

    PresenterBar {
        id: bar

        width: view.width
    }
    Stage {
        id: stage

        height: Math.min(Math.ceil(0.452 * Theme.windowSize.width * Theme.windowSize.height / widthOfViews), view.height - y - Theme.px(170))
        width: view.width
        y: bar.height + Theme.px(6)
    }
    ChartCard {
        id: chart

        height: view.height - y
        visible: !question.visible
        width: view.hasControls ? Math.round(view.width * (Session.tuning.moreCode.count > 0 ? 0.38 : 0.46)) : view.width
        y: stage.y + stage.height + Theme.gap
    }
    Question {
        id: question

        anchors.fill: chart
    }
    Card {
        height: chart.height
        visible: view.hasControls
        width: view.width - x
        x: chart.width + Theme.gap
        y: chart.y

        StepControls {
            anchors.fill: parent
            anchors.margins: Theme.px(3)
            withNetwork: true
        }
    }
}
