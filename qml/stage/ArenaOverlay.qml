import QtQuick
import QtQuick.Layouts
import RepLab

// What is laid over an arena: ammo, a warning, and why a client is not there.
Item {
    id: overlay

    required property Hud hud
    readonly property Playback playback: Session.playback
    readonly property bool isNarrow: width < Theme.px(200)

    Label {
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(2)
        anchors.right: parent.right
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize - 1
        height: Theme.px(20)
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        text: overlay.hud.ammo
        visible: text !== "" && !Theme.presenting

        Card {
            anchors.fill: parent
            radius: Theme.controlRadius
            z: -1
        }
    }
    Button {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.px(2)
        horizontalPadding: Theme.gap
        implicitHeight: Theme.px(20)
        primary: overlay.playback.steering
        text: overlay.playback.steering ? qsTr("WASD · Esc") : qsTr("Take over")
        textSize: Theme.smallSize - 1
        visible: overlay.hud.view === 1 && overlay.hud.client === 0 && !Theme.presenting

        onClicked: overlay.playback.steering = !overlay.playback.steering
    }
    Button {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(2)
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: Theme.px(4)
        horizontalPadding: Theme.px(10)
        implicitHeight: Theme.px(20)
        primary: true
        text: qsTr("Why?")
        textSize: Theme.smallSize - 1
        tint: Theme.colors.failure
        visible: overlay.hud.hasIncident && !overlay.hud.kicked && !Theme.presenting

        onClicked: Session.why.explainView(overlay.hud.view)
    }
    Label {
        code: true
        font.pixelSize: Theme.captionSize
        padding: Theme.px(6)
        text: overlay.hud.overlay
        visible: text !== ""
        x: Theme.px(5)
        y: Theme.px(34)

        Card {
            anchors.fill: parent
            opacity: 0.9
            radius: Theme.controlRadius
            z: -1
        }
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.colors.reliable
        height: warning.height + Theme.px(6)
        radius: Theme.px(11)
        visible: overlay.hud.warning !== ""
        width: warning.contentWidth + Theme.px(20)
        y: Theme.px(2)

        Label {
            id: warning

            anchors.centerIn: parent
            color: Theme.colors.inverse
            font.pixelSize: Theme.smallSize - 1
            horizontalAlignment: Text.AlignHCenter
            strong: true
            text: overlay.hud.warning
            width: overlay.width - Theme.px(22)
            wrapMode: Text.Wrap
        }
    }
    Rectangle {
        anchors.fill: parent
        color: Qt.rgba(Theme.colors.well.r, Theme.colors.well.g, Theme.colors.well.b, 0.78)
        visible: overlay.hud.absence !== ""

        Card {
            anchors.centerIn: parent
            border.color: overlay.hud.kicked ? Theme.colors.failure : Theme.colors.line
            border.width: Theme.px(1.5)
            height: column.implicitHeight + 2 * column.y
            width: Math.min(overlay.width - Theme.px(Theme.presenting || overlay.isNarrow ? 6 : 24), Theme.px(280))

            ColumnLayout {
                id: column

                spacing: Theme.px(6)
                width: parent.width - 2 * x
                x: Theme.px(overlay.isNarrow ? 4 : 10)
                y: Theme.px(14)

                RowLayout {
                    Layout.alignment: Qt.AlignHCenter
                    visible: overlay.hud.kicked

                    Glyph {
                        color: Theme.colors.failure
                        shape: Icon.Cross
                    }
                    Label {
                        color: Theme.colors.failure
                        font.pixelSize: Theme.px(18)
                        strong: true
                        text: qsTr("Disconnected")
                    }
                }
                Paragraph {
                    color: Theme.colors.text
                    font.pixelSize: Theme.smallSize
                    horizontalAlignment: Text.AlignHCenter
                    text: overlay.hud.absence
                }
                Row {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.topMargin: Theme.px(2)
                    spacing: Theme.px(6)
                    visible: overlay.hud.kicked && overlay.hud.view < 3 && !Theme.presenting

                    Button {
                        horizontalPadding: Theme.px(overlay.isNarrow ? 5 : 12)
                        implicitHeight: Theme.px(28)
                        ink: Theme.colors.accent
                        text: qsTr("Why?")

                        onClicked: Session.why.explainView(overlay.hud.view)
                    }
                    Button {
                        horizontalPadding: Theme.px(overlay.isNarrow ? 5 : 12)
                        implicitHeight: Theme.px(28)
                        text: qsTr("Reconnect")

                        onClicked: overlay.playback.reconnect(overlay.hud.client)
                    }
                }
            }
        }
    }
}
