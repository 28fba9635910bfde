pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// The three machines above the wire and the charts. An enlarged one takes their place.
// In a comparison, one client stands there twice, beside the table.
Item {
    id: stage

    property int reserved: 0 // on the right, beside the arenas
    property bool reservesAll: false // and beside the chart too
    readonly property int rowWidth: width - reserved
    readonly property int enlarged: Session.playback.enlarged
    readonly property bool comparing: Session.playback.comparing
    readonly property int third: (rowWidth - 2 * Theme.gap) / 3
    readonly property int rowHeight: Math.min(Math.max(third, Theme.px(Theme.presenting ? 240 : 0)) + Theme.px(55) + Session.playback.gaugeCount * Theme.gaugeHeight, height * (Theme.presenting ? 0.62 : 0.56))
    readonly property int half: (height - Theme.gap) / 2

    Repeater {
        model: 4

        MachineCard {
            required property int index
            readonly property bool isAside: stage.enlarged >= 0 && stage.enlarged !== index
            readonly property int column: stage.comparing ? 3 - index : stage.enlarged < 0 ? index : isAside ? 2 : 0
            readonly property int row: isAside ? index - (index > stage.enlarged ? 1 : 0) : 0

            height: stage.enlarged < 0 ? stage.rowHeight : isAside ? stage.half : stage.height
            view: index
            visible: stage.comparing ? index >= 2 : index < 3
            width: column === 2 ? stage.rowWidth - x : stage.enlarged === index ? 2 * stage.third + Theme.gap : stage.third
            x: column * (stage.third + Theme.gap)
            y: row * (stage.height - stage.half)
        }
    }
    VersusCard {
        height: stage.rowHeight
        visible: stage.comparing
        width: stage.rowWidth - x
        x: 2 * (stage.third + Theme.gap)
    }
    WireCard {
        id: wire

        visible: stage.enlarged < 0 && !Theme.presenting
        width: stage.reservesAll ? stage.rowWidth : stage.width
        y: stage.rowHeight + Theme.gap
    }
    ChartCard {
        height: stage.height - y
        visible: stage.enlarged < 0
        width: stage.reservesAll ? stage.rowWidth : stage.width
        y: wire.y + (wire.visible ? wire.height + Theme.gap : 0)
    }
    ConsoleCard {
        height: stage.height - y
        width: stage.reservesAll ? stage.rowWidth : stage.width
        y: wire.y
    }
}
