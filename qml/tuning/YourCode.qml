pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// Toggles, shown as the Unreal declaration that they change.
ColumnLayout {
    spacing: Theme.gap

    Caption {
        text: qsTr("Your code")
        visible: !Theme.presenting
    }
    Rectangle {
        Layout.fillWidth: true
        color: Theme.colors.well
        implicitHeight: lines.implicitHeight + 2 * lines.y
        radius: Theme.radius

        Column {
            id: lines

            spacing: Theme.px(3)
            width: parent.width - 2 * x
            x: Theme.gap
            y: Theme.px(10)

            Repeater {
                model: Session.tuning.code

                CodeRow {
                    width: lines.width
                }
            }
        }
    }
}
