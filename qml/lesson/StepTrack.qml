pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: track

    readonly property Guide guide: Session.guide

    Layout.fillHeight: false
    spacing: 0

    Caption {
        text: qsTr("Step %1 of %2").arg(track.guide.step + 1).arg(track.guide.stepCount)
    }
    Row {
        id: marks

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: track.guide.stepCount > 20 ? 0 : Theme.px(5)

        Repeater {
            model: track.guide.stepCount

            Pressable {
                id: mark

                required property int index

                fill: "transparent"
                implicitHeight: Theme.px(18)
                text: qsTr("Step %1").arg(index + 1)
                verticalPadding: Theme.px(7)
                width: (marks.width + marks.spacing) / track.guide.stepCount - marks.spacing

                onClicked: Session.goTo(index)

                contentItem: Rectangle {
                    color: mark.index <= track.guide.step ? Theme.colors.accent : Theme.colors.line
                    radius: height / 2
                }
            }
        }
    }
}
