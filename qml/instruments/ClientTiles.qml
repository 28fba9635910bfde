import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    spacing: Theme.gap

    Caption {
        text: qsTr("Clients · fullest buffer")
    }
    TilesItem {
        Layout.fillWidth: true
        colors: Theme.colors
        unit: Theme.unit
        views: Session.views

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Clients")
    }
    Button {
        Layout.fillWidth: true
        edge: Theme.colors.failure
        flat: true
        implicitHeight: Theme.px(28)
        text: qsTr("Reconnect all (%1)").arg(Session.playback.kicked)
        visible: Session.playback.kicked > 0

        onClicked: Session.playback.reconnectAll()
    }
}
