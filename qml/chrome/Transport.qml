import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    id: transport

    readonly property Playback playback: Session.playback

    implicitHeight: Theme.px(44)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: Theme.px(6)

        IconButton {
            glyph: Icon.StepBack
            implicitWidth: Theme.px(40)
            text: qsTr("Back one tick (←)")

            onClicked: transport.playback.stepTick(-1)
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

            onClicked: transport.playback.stepTick(1)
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
            Layout.preferredHeight: Theme.px(40)
            colors: Theme.colors
            playback: transport.playback
            unit: Theme.unit
            why: Session.why

            Accessible.role: Accessible.Slider
            Accessible.name: qsTr("Timeline")
        }
        // Of fixed size too, so that the timeline never moves under a drag.
        Item {
            Layout.fillHeight: true
            implicitWidth: Theme.smallSize * 10

            Seed {
                anchors.centerIn: parent
                visible: transport.playback.status === ""
            }

            Paragraph {
                anchors.fill: parent
                color: Theme.colors.reliable
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignHCenter
                lineHeight: 1
                text: transport.playback.status
            }
        }
        IconButton {
            glyph: Icon.Back
            text: qsTr("Previous incident (Shift+←)")

            onClicked: Session.why.stepIncident(-1)
        }
        IconButton {
            glyph: Icon.Flag
            primary: Session.why.pausesOnIncident
            text: qsTr("Pause on the next incident")

            Accessible.checkable: true
            Accessible.checked: primary

            onClicked: Session.why.pausesOnIncident = !Session.why.pausesOnIncident
        }
        IconButton {
            glyph: Icon.Forward
            text: qsTr("Next incident (Shift+→)")

            onClicked: Session.why.stepIncident(1)
        }
        IconButton {
            Layout.leftMargin: Theme.gap
            glyph: Icon.Undo
            text: qsTr("Undo a change (Ctrl+Z)")

            onClicked: transport.playback.undo()
        }
        Button {
            Layout.leftMargin: Theme.gap
            edge: Session.views.notes ? Theme.colors.accent : "transparent"
            glyph: Session.views.notes ? Icon.Check : Icon.Ring
            text: qsTr("Notes")

            Accessible.checkable: true
            Accessible.checked: Session.views.notes

            onClicked: Session.views.notes = !Session.views.notes
        }
        Legend {}
        Button {
            text: qsTr("Restart")

            onClicked: Session.restart()
        }
    }
}
