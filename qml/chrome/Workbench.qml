import QtQuick
import RepLab

// An open lesson: its words, the stage and its controls, above the transport.
Item {
    id: bench

    readonly property int gap: Theme.px(10)

    LessonPanel {
        id: lesson

        height: transport.y - bench.gap
        width: Theme.px(312)
    }
    Stage {
        height: lesson.height
        width: tuning.x - x - bench.gap
        x: lesson.width + bench.gap
    }
    TuningPanel {
        id: tuning

        anchors.right: parent.right
        height: lesson.height
        width: Theme.px(324)
    }
    Transport {
        id: transport

        anchors.bottom: parent.bottom
        width: bench.width
    }
}
