import QtQuick
import RepLab

DropArea {
    id: target

    anchors.fill: parent

    onDropped: drop => Session.documents.drop(drop.urls)

    Card {
        anchors.fill: parent
        anchors.margins: Theme.gap
        border.color: Theme.colors.accent
        border.width: Theme.px(3)
        opacity: 0.92
        visible: target.containsDrag

        Label {
            anchors.centerIn: parent
            font.pixelSize: Theme.headingSize
            text: qsTr("Drop a lesson, a folder of lessons, a saved run or an ini file")
        }
    }
}
