import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    component Key: RowLayout {
        id: key

        required property string keys
        required property string does

        Label {
            Layout.preferredWidth: Theme.textSize * 14
            code: true
            color: Theme.colors.accent
            text: key.keys
        }
        Paragraph {
            text: key.does
        }
    }

    cardWidth: Theme.textSize * 54
    sheet: Session.keys
    title: qsTr("Keys and mouse")

    Key { keys: qsTr("Space or full stop"); does: qsTr("Play and pause") }
    Key { keys: qsTr("←  →"); does: qsTr("One server tick; with Shift, one incident") }
    Key { keys: qsTr("I  N"); does: qsTr("Open or close the instruments; hide or show the notes") }
    Key { keys: qsTr("C  V"); does: qsTr("Pin this run as A and compare; vary a setting in a sweep") }
    Key { keys: qsTr("Ctrl+Z  Ctrl+S"); does: qsTr("Undo a change or an edit; save the run") }
    Key { keys: qsTr("[  ]"); does: qsTr("Slower, faster") }
    Key { keys: qsTr("PageDown  PageUp"); does: qsTr("Reveal the answer and go on; go back") }
    Key { keys: qsTr("F5  Esc  B  T"); does: qsTr("Presenter mode; leave it; blank the screen; speaker's notes") }
    Key { keys: qsTr("Ctrl+K"); does: qsTr("Type a share code, or see your own") }
    Key { keys: qsTr("R  Shift+R"); does: qsTr("Restart with your changes; reset the step") }
    Key { keys: qsTr("Ctrl+O  Ctrl+E"); does: qsTr("Open a lesson or a saved run; export a chart") }
    Key { keys: qsTr("Backquote"); does: qsTr("The console") }
    Key { keys: qsTr("Tab  Enter  ↑  ↓"); does: qsTr("Go to a control; press it; move a slider") }
    Key { keys: qsTr("WASD  Shift  click"); does: qsTr("After Take over: move, sprint, fire. Esc hands back") }
    Key { keys: qsTr("Wheel  drag"); does: qsTr("Zoom and pan a view. A double click resets it") }
    Key { keys: qsTr("Click"); does: qsTr("On a note or a cross: ask why. On a packet: open it. A right click drops it") }
}
