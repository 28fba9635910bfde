import QtQuick
import QtQuick.Layouts
import RepLab

// The command that would make the same file.
Card {
    id: box

    required property string command

    Layout.fillWidth: true
    color: Theme.colors.well
    implicitHeight: Math.max(words.implicitHeight + Theme.padding, Theme.px(48))

    Paragraph {
        id: words

        anchors.left: parent.left
        anchors.margins: Theme.px(12)
        anchors.right: copy.left
        anchors.verticalCenter: parent.verticalCenter
        code: true
        elide: Text.ElideRight
        font.pixelSize: Theme.smallSize - 1
        font.preferShaping: true // or the joiners that keep a flag whole are drawn as spaces
        maximumLineCount: 4
        text: Session.unbrokenWords(box.command)

        Accessible.name: box.command
    }
    Button {
        id: copy

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Copy command")

        onClicked: Session.copyText(box.command)
    }
}
