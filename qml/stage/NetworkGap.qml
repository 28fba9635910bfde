pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// Between two views: the step's mechanism or the A/B table, then the wire, then the network's sliders.
Item {
    id: gap

    required property int start
    required property int span
    required property int client
    required property bool serverIsLeft
    required property bool hasMechanism
    required property bool hasSliders
    readonly property int margin: Theme.px(Theme.presenting ? 6 : 12)
    readonly property bool comparing: Session.playback.comparing
    readonly property int room: height - (sliders.visible ? sliders.height : 0)

    width: span
    x: start

    MechanismItem {
        client: gap.client
        colors: Theme.colors
        height: wire.y
        serverIsLeft: gap.serverIsLeft
        unit: Theme.stageUnit
        views: Session.views
        visible: gap.hasMechanism
        width: gap.width - 2 * x
        x: gap.margin

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("What happens between the machines")
    }
    VersusCard {
        height: wire.y
        visible: gap.comparing
        width: gap.width - 2 * x
        x: Theme.px(6)
    }
    WireItem {
        id: wire

        client: gap.client
        colors: Theme.colors
        height: gap.hasMechanism || gap.comparing ? Math.round(Theme.stageUnit * (Theme.presenting || gap.comparing ? 64 : gap.room > Theme.px(420) ? 126 : 96)) : gap.room
        serverIsLeft: gap.serverIsLeft
        unit: Theme.stageUnit
        views: Session.views
        width: gap.width
        y: gap.room - height

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The wire to client %1").arg(gap.client + 1)
    }
    Column {
        id: sliders

        anchors.bottom: parent.bottom
        visible: gap.hasSliders && Session.tuning.network.count > 0
        width: gap.width - 2 * x
        x: gap.margin

        Repeater {
            model: gap.hasSliders ? Session.tuning.network : null

            SettingControl {
                width: sliders.width
            }
        }
    }
}
