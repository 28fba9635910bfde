pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Row {
    id: track

    readonly property Guide guide: Session.guide

    spacing: guide.stepCount > 20 ? 0 : Theme.px(6)

    Repeater {
        model: track.guide.stepCount

        Pressable {
            id: mark

            required property int index

            fill: "transparent"
            implicitHeight: Theme.px(24)
            text: qsTr("Step %1").arg(index + 1)
            verticalPadding: Theme.px(9)
            width: (track.width + track.spacing) / track.guide.stepCount - track.spacing

            onClicked: Session.goTo(index)

            contentItem: Rectangle {
                color: mark.index <= track.guide.step ? Theme.colors.accent : Theme.colors.line
                radius: height / 2
            }
        }
    }
}
