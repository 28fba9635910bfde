import QtQuick
import RepLab

// The speaker's own screen. It is no child of the main window, or it could not lie behind it.
Window {
    id: notes

    color: Theme.colors.window
    minimumHeight: 420
    minimumWidth: 720
    title: qsTr("Speaker's notes – RepLab")

    Loader {
        active: notes.visible
        anchors.fill: parent
        anchors.margins: 14

        sourceComponent: SpeakerNotes {}
    }
}
