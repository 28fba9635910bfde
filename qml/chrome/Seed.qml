import QtQuick
import RepLab

Row {
    spacing: Theme.px(4)

    Label {
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize
        height: value.height
        text: qsTr("seed")
    }
    ValueField {
        id: value

        font.pixelSize: Theme.smallSize
        framed: true
        horizontalAlignment: TextInput.AlignHCenter
        shown: Session.playback.seed
        width: Theme.smallSize * 4

        Accessible.name: qsTr("Seed")

        onTyped: text => Session.typeSeed(text)
    }
    Button {
        height: value.height
        horizontalPadding: Theme.px(6)
        text: qsTr("+1")

        Accessible.name: qsTr("Next seed")

        onClicked: Session.playSeed(Number(Session.playback.seed) + 1)
    }
}
