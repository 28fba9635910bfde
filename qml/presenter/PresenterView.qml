import QtQuick
import RepLab

// What the projector shows: the bar, and under it the stage, a course's figure or one of its pages.
Item {
    id: view

    PresenterBar {
        id: bar

        width: view.width
    }
    Item {
        height: view.height - y
        width: view.width
        y: bar.height + Theme.px(2)

        PresenterStage {
            anchors.fill: parent
            visible: Session.inLesson && !Session.agenda.showsFigure
        }
        CourseFigure {
            anchors.fill: parent
            visible: Session.agenda.showsFigure
        }
        CoursePage {
            anchors.fill: parent
            visible: Session.agenda.showsPage
        }
    }
}
