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
    SettingGroup {
        caption: qsTr("Game")
        rows: controls.tuning.others
    }
}
