import QtQuick
import RepLab

// For the back of the room: the stage, and under it the step's question or chart beside its controls.
Item {
    id: view

    // A lesson's own code matters more than its sliders, so beside a question it takes their place.
    readonly property bool codeIsBeside: Session.tickets.isOpen || question.visible && (!Session.editor.isListing || Session.charts.isEditing)
    readonly property int leftWidth: Math.round(width * (Session.tuning.moreCode.count > 0 || codeIsBeside ? 0.38 : Session.editor.isListing ? 0.46 : 0.66))
    readonly property bool hasControls: Session.tuning.code.count + Session.tuning.others.count + Session.tuning.network.count > 0

    Stage {
        id: stage

        height: Math.min(Math.ceil(0.452 * Theme.windowSize.width * Theme.windowSize.height / widthOfViews), view.height - Theme.px(170))
        width: view.width
    }
    ChartCard {
        id: chart

        height: view.height - y
        visible: !why.visible && (!question.visible || view.codeIsBeside)
        width: controls.visible ? view.leftWidth : view.width - x
        x: view.codeIsBeside ? view.leftWidth + Theme.gap : 0
        y: stage.y + stage.height + Theme.gap
    }
    Question {
        id: question

        height: chart.height
        visible: hasContent && !why.visible && !Session.playback.comparing
        width: view.codeIsBeside ? view.leftWidth : chart.width
        y: chart.y
    }
    TicketReport {
        height: chart.height
        visible: Session.tickets.isOpen && !why.visible
        width: view.leftWidth
        y: chart.y
    }
    WhyCard {
        id: why

        height: chart.height
        width: view.width
        y: chart.y
    }
    Card {
        id: controls

        height: chart.height
        visible: view.hasControls && !view.codeIsBeside && !why.visible
        width: view.width - x
        x: view.leftWidth + Theme.gap
        y: chart.y

        StepControls {
            anchors.fill: parent
            anchors.margins: Theme.px(3)
            withNetwork: true
        }
    }
}
