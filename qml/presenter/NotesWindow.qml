import QtQuick
import RepLab

// The speaker's own screen.
Window {
    id: notes

    color: Theme.colors.window
    minimumHeight: 420
    minimumWidth: 720
    objectName: "notes"
    title: qsTr("Speaker's notes – RepLab")

    Loader {
        active: notes.visible
        anchors.fill: parent
        anchors.margins: 14

        sourceComponent: SpeakerNotes {}
    }
}
