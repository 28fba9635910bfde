pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// An attribute's OnRep as a graph to rewire, beside its details and what the editor's validation says of it.
Item {
    id: view

    readonly property AttributeGraph model: Session.attributeGraph
    readonly property bool hasGraph: model.repNotify && model.hasFunction
    readonly property bool hasHandler: hasGraph && model.handler >= 0

    function isNear(first: point, second: point): bool {
        return Math.hypot(first.x - second.x, first.y - second.y) < Theme.px(40);
    }

    Card {
        id: canvas

        clip: true
        color: "#23272D"
        height: view.height
        radius: Theme.controlRadius
        width: details.visible ? details.x - Theme.px(12) : view.width

        NodeWireItem {
            anchors.fill: parent
            color: "white"
            dashed: execOut.isDragged
            from: execOut.centre
            thickness: Theme.px(2.5)
            to: execOut.isDragged ? execOut.dragPoint : execIn.centre
            visible: execOut.isDragged || (view.hasHandler && view.model.wired)
        }
        BlueprintNode {
            id: entry

            tint: "#7B3A96"
            title: "OnRep_" + view.model.attribute
            visible: view.hasGraph
            width: Theme.smallSize * 9
            x: Theme.px(10)
            y: Theme.px(12)

            BlueprintPin {
                id: execOut

                anchors.right: parent.right
                connected: view.hasHandler && view.model.wired
                graph: canvas
                text: qsTr("Execution pin of %1").arg(entry.title)
                y: entry.rowY(0) - height / 2

                onClicked: view.model.wired = view.hasHandler && !view.model.wired
                onDroppedAt: where => { view.model.wired = view.hasHandler && view.isNear(where, execIn.centre); }
            }
        }
        BlueprintNode {
            id: handler

            rows: 2
            tint: "#35668F"
            title: view.model.handlers[Math.max(0, view.model.handler)]
            visible: view.hasHandler
            width: Math.min(Theme.smallSize * 26, Math.round(canvas.width * 0.52))
            x: canvas.width - width - Theme.px(10)
            y: entry.y

            IconButton {
                anchors.right: parent.right
                flat: true
                glyph: Icon.Cross
                hoverFill: "#2A5375"
                implicitHeight: Theme.px(26)
                ink: "white"
                text: qsTr("Delete the node")

                onClicked: view.model.addHandler(-1)
            }
            BlueprintPin {
                id: execIn

                connected: view.model.wired
                graph: canvas
                text: qsTr("Execution pin of the handler")
                y: handler.rowY(0) - height / 2

                onClicked: view.model.wired = !view.model.wired
                onDroppedAt: where => { view.model.wired = view.isNear(where, execOut.centre); }
            }
            BlueprintPin {
                id: dataIn

                connected: view.model.argument >= 0
                graph: canvas
                isData: true
                text: qsTr("Attribute pin of the handler")
                y: handler.rowY(1) - height / 2

                onClicked: view.model.argument = -1
            }
            Label {
                anchors.left: dataIn.right
                anchors.verticalCenter: dataIn.verticalCenter
                color: "white"
                font.pixelSize: Theme.smallSize
                text: qsTr("Attribute")
            }
        }
        Repeater {
            model: view.hasGraph ? view.model.arguments : []

            Item {
                id: variable

                required property int index
                required property string modelData
                readonly property bool isPlugged: view.hasHandler && view.model.argument === index

                anchors.fill: parent

                NodeWireItem {
                    anchors.fill: parent
                    color: dataOut.ink
                    dashed: dataOut.isDragged
                    from: dataOut.centre
                    thickness: Theme.px(2.5)
                    to: dataOut.isDragged ? dataOut.dragPoint : dataIn.centre
                    visible: dataOut.isDragged || variable.isPlugged
                }
                Rectangle {
                    border.color: "black"
                    color: "#1B2B47"
                    height: Theme.px(28)
                    radius: height / 2
                    width: Theme.smallSize * 7.5
                    x: Theme.px(22)
                    y: entry.y + entry.height + Theme.px(14) + variable.index * (height + Theme.px(6))

                    Label {
                        anchors.verticalCenter: parent.verticalCenter
                        color: "white"
                        font.pixelSize: Theme.smallSize
                        text: variable.modelData
                        x: Theme.px(12)
                    }
                    BlueprintPin {
                        id: dataOut

                        anchors.right: parent.right
                        anchors.verticalCenter: parent.verticalCenter
                        connected: variable.isPlugged
                        graph: canvas
                        isData: true
                        radius: height / 2
                        text: qsTr("Pin of %1").arg(variable.modelData)

                        onClicked: view.model.argument = variable.isPlugged ? -1 : variable.index
                        onDroppedAt: where => { if (view.isNear(where, dataIn.centre)) view.model.argument = variable.index; }
                    }
                }
            }
        }
        Picker {
            anchors.bottom: parent.bottom
            anchors.margins: Theme.gap
            anchors.right: parent.right
            current: -1
            implicitHeight: Theme.px(26)
            name: qsTr("Add a node")
            opensUpward: true
            options: view.model.handlers
            text: view.hasHandler ? qsTr("Replace the node") : qsTr("Add a node")
            visible: view.hasGraph

            onPicked: option => view.model.addHandler(option)
        }
        Label {
            anchors.centerIn: parent
            color: "white"
            text: qsTr("%1 has no OnRep function").arg(view.model.attribute)
            visible: !view.hasGraph
        }
    }
    ScrollColumn {
        id: details

        anchors.right: parent.right
        height: view.height
        margin: Theme.px(4)
        spacing: Theme.px(4)
        visible: !Theme.presenting
        width: Math.round(Math.max(Theme.px(190), view.width * (Session.validates ? 0.38 : 0.2)))

        Caption {
            text: qsTr("Details: %1").arg(view.model.attribute)
            visible: !Session.validates
        }
        Flow {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: Theme.px(5)

            Picker {
                current: view.model.repNotify ? 1 : 0
                implicitHeight: Theme.px(26)
                name: qsTr("Replication")
                options: [qsTr("Replicated"), qsTr("RepNotify")]

                onPicked: option => { view.model.repNotify = option === 1; }
            }
            Button {
                implicitHeight: Theme.px(26)
                text: view.model.hasFunction ? qsTr("Delete OnRep") : qsTr("Create OnRep")
                visible: view.model.repNotify

                onClicked: view.model.hasFunction = !view.model.hasFunction
            }
        }
        Stack {
            id: rules

            spacing: Theme.px(3)
            visible: Session.validates

            Repeater {
                model: view.model.rules

                RowLayout {
                    id: rule

                    required property int index
                    required property string modelData
                    readonly property bool isKept: index < view.model.rulesKept
                    readonly property bool isBroken: index === view.model.rulesKept
                    readonly property color ink: isKept ? Theme.colors.good : isBroken ? Theme.colors.failure : Theme.colors.muted

                    width: rules.width

                    Glyph {
                        color: rule.ink
                        shape: rule.isKept ? Icon.Check : rule.isBroken ? Icon.Cross : Icon.Ring
                    }
                    Paragraph {
                        color: rule.ink
                        font.pixelSize: Theme.smallSize
                        lineHeight: 1
                        strong: rule.isBroken
                        text: rule.modelData
                    }
                }
            }
        }
        Paragraph {
            font.pixelSize: Theme.smallSize
            lineHeight: 1
            text: !Session.validates ? qsTr("Drag from a pin to connect it. Click a pin to connect or cut it.")
                : view.model.problem === "" ? qsTr("Validation passes.") : view.model.problem
        }
    }
}
