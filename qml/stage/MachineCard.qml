pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// One machine: what it knows of the arena, and its gauges.
Card {
    id: card

    required property int view
    readonly property Playback playback: Session.playback

    Hud {
        id: hud

        playback: card.playback
        view: card.view
    }
    MachineHeader {
        id: header

        hud: hud
        width: card.width
    }
    ArenaItem {
        anchors.bottom: gauges.top
        anchors.bottomMargin: Theme.gap
        anchors.top: header.bottom
        colors: Theme.colors
        playback: card.playback
        unit: Theme.arenaUnit
        view: card.view
        why: Session.why
        width: card.width - 2 * x
        x: Theme.px(4)

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Arena of %1").arg(hud.title)

        ArenaOverlay {
            anchors.fill: parent
            hud: hud
        }
    }
    Column {
        id: gauges

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        width: card.width - 2 * x
        x: Theme.px(Theme.presenting ? 8 : 12)

        Repeater {
            model: hud.gauges

            Gauge {
                view: card.view
                width: gauges.width
            }
        }
    }
}
