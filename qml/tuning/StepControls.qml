pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: controls

    readonly property Tuning tuning: Session.tuning

    spacing: Theme.px(Theme.presenting ? 8 : 16)

    YourCode {
        visible: controls.tuning.code.count > 0
    }
    NetworkControls {
        visible: controls.tuning.network.count > 0
    }
    Caption {
        Layout.bottomMargin: -Theme.px(10)
        text: qsTr("Game")
        visible: others.visible && !Theme.presenting
    }
    Stack {
        id: others

        spacing: Theme.px(6)
        visible: controls.tuning.others.count > 0

        Repeater {
            model: controls.tuning.others

            SettingControl {
                width: others.width
            }
        }
    }
}
