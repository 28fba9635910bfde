import QtQuick
import RepLab

Item {
    id: bar

    readonly property Guide guide: Session.guide
    readonly property Playback playback: Session.playback

    height: Theme.px(34)

    Label {
        anchors.left: parent.left
        anchors.right: tools.left
        anchors.rightMargin: Theme.gap
        font.pixelSize: Theme.px(26)
        font.weight: Font.Bold
        fontSizeMode: Text.HorizontalFit
        height: bar.height
        leftPadding: Theme.px(2)
        minimumPixelSize: Theme.bodySize
        text: bar.guide.title
    }
    Row {
        id: tools

        anchors.right: parent.right
        spacing: Theme.gap

        Label {
            color: Theme.colors.muted
            height: Theme.controlHeight
            text: qsTr("%1/%2 · %3 · seed %4").arg(bar.guide.step + 1).arg(bar.guide.stepCount).arg(Session.tuning.ruleSets[Session.tuning.ruleSet]).arg(bar.playback.seed)
        }
        Button {
            code: true
            fill: Theme.bareButton
            glyph: bar.playback.playing ? Icon.Pause : Icon.Play
            horizontalPadding: 0
            text: bar.playback.clock
            width: Theme.smallSize * 7.2

            onClicked: bar.playback.playing = !bar.playback.playing
        }
        Button {
            horizontalPadding: Theme.gap
            primary: true
            text: Session.presenter.nextUp
            trailingGlyph: Icon.Forward

            onClicked: Session.presenter.advance()
        }
        IconButton {
            fill: Theme.bareButton
            glyph: Icon.Shrink
            text: qsTr("Leave presenter mode (Esc)")

            onClicked: Session.presenter.active = false
        }
    }
}
