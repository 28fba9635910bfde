import QtQuick
import RepLab

Rectangle {
    anchors.fill: parent
    color: "black"
    visible: Session.presenter.blank

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.BlankCursor

        onClicked: Session.presenter.setBlank(false)
    }
}
