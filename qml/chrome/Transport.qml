import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    id: transport

    readonly property Playback playback: Session.playback

    implicitHeight: Theme.px(48)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.padding
        spacing: Theme.px(6)

        IconButton {
            glyph: Icon.Restart
            implicitWidth: Theme.px(40)
            text: qsTr("Restart (R)")

            onClicked: Session.restart()
        }
        IconButton {
            glyph: transport.playback.playing ? Icon.Pause : Icon.Play
            implicitWidth: Theme.px(52)
            primary: true
            text: transport.playback.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")

            onClicked: transport.playback.playing = !transport.playback.playing
        }
        IconButton {
            glyph: Icon.Step
            implicitWidth: Theme.px(40)
            text: qsTr("One server tick (→)")

            onClicked: transport.playback.stepTick()
        }
        Picker {
            current: transport.playback.speed
            implicitWidth: Theme.px(88)
            name: qsTr("Speed")
            opensUpward: true
            options: transport.playback.speeds

            onPicked: option => { transport.playback.speed = option; }
        }
        // An item of fixed size, so that a new reading does not lay the bar out again.
        Item {
            Layout.fillHeight: true
            implicitWidth: Theme.px(92)

            Label {
                anchors.fill: parent
                code: true
                horizontalAlignment: Text.AlignRight
                text: transport.playback.clock
            }
        }
        TimelineItem {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            Layout.preferredHeight: Theme.px(24)
            colors: Theme.colors
            playback: transport.playback
            unit: Theme.unit
        }
        Label {
            color: Theme.colors.reliable
            font.pixelSize: Theme.smallSize
            text: qsTr("Slowed down: this machine cannot keep up  ·")
            visible: transport.playback.fallingBehind
        }
        Label {
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: transport.playback.about
        }
    }
}
