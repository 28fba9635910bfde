import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: network

    readonly property Tuning tuning: Session.tuning

    spacing: Theme.px(6)

    RowLayout {
        Caption {
            Layout.fillWidth: true
            text: qsTr("Network")
        }
        Picker {
            current: network.tuning.scope
            flat: true
            horizontalPadding: Theme.px(4)
            implicitHeight: Theme.px(22)
            ink: current === 0 ? Theme.colors.muted : Theme.colors.accent
            name: qsTr("Whose network")
            options: network.tuning.scopes
            textSize: Theme.smallSize - 1

            onPicked: option => { network.tuning.scope = option; }
        }
    }
    Segments {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        current: network.tuning.profile
        options: network.tuning.profiles
        sharedWidth: network.width

        onPicked: option => { network.tuning.profile = option; }
    }
}
