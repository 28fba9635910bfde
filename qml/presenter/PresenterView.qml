import QtQuick
import RepLab

// For the back of the room: the question, the arenas, one chart and the step's controls.
Item {
    id: view

    PresenterBar {
        id: bar

        width: view.width
    }
    Question {
        id: question

        width: view.width
        y: bar.height + Theme.gap
    }
    Stage {
        id: stage

        height: view.height - y
        reserved: controls.width + Theme.gap
        reservesAll: controls.isTall
        width: view.width
        y: question.y + (question.visible ? question.height + Theme.gap : 0)
    }
    Card {
        id: controls

        // Most fit beside the arenas, which leaves the chart the whole width.
        readonly property bool isTall: column.contentHeight + Theme.px(10) > stage.rowHeight

        anchors.right: parent.right
        height: isTall ? stage.height : stage.rowHeight
        width: Theme.px(view.width < Theme.px(1100) ? 300 : 336)
        y: stage.y

        ScrollColumn {
            id: column

            anchors.bottomMargin: Theme.px(4)
            anchors.fill: parent
            anchors.topMargin: Theme.px(6)
            margin: Theme.px(10)
            spacing: Theme.px(10)

            StepControls {}
        }
    }
}
