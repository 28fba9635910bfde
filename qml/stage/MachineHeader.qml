import QtQuick
import QtQuick.Layouts
import RepLab

RowLayout {
    id: header

    required property Hud hud
    readonly property Playback playback: Session.playback
    readonly property bool isEnlarged: playback.enlarged === hud.view

    height: Theme.px(Theme.presenting ? 30 : 36)
    spacing: 0

    Label {
        font.pixelSize: Theme.bodySize
        leftPadding: Theme.px(12)
        strong: true
        text: header.hud.title
        visible: header.hud.view === 0
    }
    Picker {
        Layout.leftMargin: Theme.px(4)
        current: header.hud.client
        flat: true
        implicitHeight: Theme.px(28)
        name: qsTr("Client in view %1").arg(header.hud.view)
        options: header.playback.clients
        text: header.hud.title
        textSize: Theme.bodySize
        visible: header.hud.view > 0

        onPicked: option => header.playback.watch(header.hud.view, option)
    }
    Label {
        Layout.fillWidth: true
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize - 1
        rightPadding: header.playback.comparing ? Theme.px(12) : 0
        horizontalAlignment: Text.AlignRight
        text: Theme.presenting ? "" : header.hud.subtitle
    }
    IconButton {
        Layout.leftMargin: Theme.px(2)
        Layout.rightMargin: Theme.px(4)
        flat: true
        glyph: header.isEnlarged ? Icon.Shrink : Icon.Enlarge
        implicitHeight: Theme.px(28)
        ink: Theme.colors.muted
        text: header.isEnlarged ? qsTr("Shrink") : qsTr("Enlarge %1").arg(header.hud.title)
        visible: !header.playback.comparing && !Theme.presenting

        onClicked: header.playback.enlarged = header.isEnlarged ? -1 : header.hud.view
    }
}
