pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// The machines' views, with the network in the gaps between them.
Item {
    id: stage

    readonly property int widthOfViews: layout.widthOfViews

    StageLayout {
        id: layout

        presenting: Theme.presenting
        unit: Theme.stageUnit
        views: Session.views
        width: stage.width
    }
    Repeater {
        model: layout.viewRows

        MachineView {
            height: stage.height
        }
    }
    Repeater {
        model: layout.gapRows

        NetworkGap {
            height: stage.height
        }
    }
}
