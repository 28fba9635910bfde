import QtQuick
import RepLab

// Where the talk is, the code that takes a laptop there, and what the next click does.
Item {
    id: bar

    readonly property Playback playback: Session.playback
    readonly property CourseClock clock: Session.agenda.clock
    readonly property bool hasStage: !Session.agenda.showsPage && !Session.agenda.showsFigure

    height: Theme.px(46)

    Label {
        id: place

        color: Theme.colors.muted
        height: Theme.px(18)
        leftPadding: Theme.px(2)
        text: bar.hasStage ? qsTr("%1 · %2").arg(Session.presenter.place).arg(Session.tuning.ruleSets[Session.tuning.ruleSet]) : Session.presenter.place
        width: tools.x - Theme.gap
        y: -Theme.px(3)
    }
    Label {
        font.pixelSize: Theme.px(26)
        font.weight: Font.Bold
        fontSizeMode: Text.HorizontalFit
        height: bar.height - y
        leftPadding: Theme.px(2)
        minimumPixelSize: Theme.textSize
        text: Session.presenter.title
        visible: !Session.agenda.showsPage
        width: place.width
        y: place.y + place.height
    }
    Row {
        id: tools

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        Column {
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: Theme.px(4)
            visible: bar.hasStage

            Label {
                anchors.right: parent.right
                anchors.rightMargin: parent.rightPadding
                color: Theme.colors.muted
                height: Theme.px(18)
                text: !code.visible ? qsTr("seed %1").arg(bar.playback.seed)
                    : Session.sharing.caveat !== "" ? qsTr("Ctrl+K, %1").arg(Session.sharing.caveat) : qsTr("Ctrl+K and type")
            }
            Label {
                id: code

                anchors.right: parent.right
                anchors.rightMargin: parent.rightPadding
                code: true
                color: Theme.colors.accent
                font.pixelSize: Theme.px(text.length > 14 ? 17 : 22)
                height: Theme.px(28)
                strong: true
                text: Session.sharing.code
                visible: text !== "" && text.length <= 29

                Accessible.description: qsTr("Share code")
            }
        }
        Button {
            anchors.verticalCenter: parent.verticalCenter
            code: true
            horizontalPadding: 0
            primary: true
            text: bar.clock.countdown
            textSize: Theme.px(24)
            tint: bar.clock.isTimeUp ? Theme.colors.failure : Theme.colors.reliable
            visible: text !== "" && !Session.agenda.showsPage
            width: Theme.px(bar.clock.isTimeUp ? 166 : 96)

            Accessible.description: qsTr("The time that is left. A click adds a minute")

            onClicked: bar.clock.addMinutes(1)
        }
        Button {
            anchors.verticalCenter: parent.verticalCenter
            code: true
            fill: Theme.bareButton
            glyph: bar.playback.playing ? Icon.Pause : Icon.Play
            horizontalPadding: 0
            text: bar.playback.clock
            visible: bar.hasStage
            width: Theme.smallSize * 7.2

            onClicked: bar.playback.playing = !bar.playback.playing
        }
        Button {
            anchors.verticalCenter: parent.verticalCenter
            horizontalPadding: Theme.gap
            primary: true
            text: Session.presenter.nextUp
            trailingGlyph: Icon.Forward

            onClicked: Session.presenter.advance()
        }
        IconButton {
            anchors.verticalCenter: parent.verticalCenter
            fill: Theme.bareButton
            glyph: Icon.Shrink
            text: qsTr("Leave presenter mode (Esc)")

            onClicked: Session.presenter.active = false
        }
    }
}
