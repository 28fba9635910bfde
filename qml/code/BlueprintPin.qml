import QtQuick
import RepLab

// A pin of a node. A drag from it draws a wire, and a click or Enter picks it.
Pressable {
    id: pin

    required property Item graph
    required property bool connected
    property bool isData: false
    readonly property point centre: Qt.point(parent.x + x + width / 2, parent.y + y + height / 2)
    readonly property color ink: isData ? "#4C8DFF" : "white"
    readonly property bool isDragged: drag.active
    readonly property point dragPoint: graph.mapFromItem(null, drag.centroid.scenePosition)
    property point lastPoint

    signal droppedAt(point where)

    fill: "transparent"
    hoverFill: "#2E3744"
    implicitHeight: Theme.px(26)
    implicitWidth: implicitHeight

    onDragPointChanged: if (isDragged) lastPoint = dragPoint
    onIsDraggedChanged: if (!isDragged) droppedAt(lastPoint)

    contentItem: Item {
        Glyph {
            anchors.centerIn: parent
            color: pin.ink
            shape: pin.isData ? (pin.connected ? Icon.Property : Icon.Ring) : pin.connected ? Icon.Play : Icon.Pin
        }
    }

    DragHandler {
        id: drag

        target: null
    }
}
