pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// An attribute's OnRep graph, beside the four rules that the editor checks it against.
Item {
    id: view

    readonly property AttributeCheck check: Session.attributeCheck

    Card {
        id: graph

        color: Theme.colors.well
        height: view.height
        width: Math.round(view.width * 0.5)

        Label {
            color: view.check.rulesKept === 0 ? Theme.colors.failure : Theme.colors.body
            font.pixelSize: Theme.smallSize
            padding: Theme.gap
            text: view.check.rulesKept === 0 ? qsTr("%1 · Replication: Replicated").arg(view.check.attribute)
                                             : qsTr("%1 · Replication: RepNotify").arg(view.check.attribute)
        }
        Label {
            anchors.centerIn: parent
            color: Theme.colors.muted
            text: qsTr("No OnRep function")
            visible: !entry.visible
        }
        BlueprintNode {
            id: entry

            faulty: view.check.rulesKept === 2 && view.check.handler === ""
            tint: Theme.colors.cue
            title: "OnRep_" + view.check.attribute
            visible: view.check.rulesKept > 1
            width: Math.round(graph.width * 0.29)
            x: Theme.px(12)
            y: handler.pinY - height + Theme.px(13)
        }
        Rectangle {
            color: Theme.colors.text
            height: Theme.px(2)
            visible: handler.visible && view.check.wired
            width: handler.x - x
            x: entry.x + entry.width
            y: handler.pinY - height / 2
        }
        BlueprintNode {
            id: handler

            detail: qsTr("Attribute: %1").arg(view.check.argument)
            faulty: view.check.problem !== ""
            tint: Theme.colors.accent
            title: view.check.handler
            visible: title !== ""
            width: Math.round(graph.width * 0.52)
            x: graph.width - width - Theme.px(12)
            y: Math.round((graph.height - height) / 2) + Theme.px(12)
        }
    }
    Column {
        id: rules

        anchors.left: graph.right
        anchors.leftMargin: Theme.padding
        anchors.right: parent.right
        spacing: Theme.px(5)

        Repeater {
            model: view.check.rules

            RowLayout {
                id: rule

                required property int index
                required property string modelData
                readonly property bool isKept: index < view.check.rulesKept
                readonly property bool isBroken: index === view.check.rulesKept
                readonly property color ink: isKept ? Theme.colors.good : isBroken ? Theme.colors.failure : Theme.colors.muted

                width: rules.width

                Glyph {
                    color: rule.ink
                    shape: rule.isKept ? Icon.Check : rule.isBroken ? Icon.Cross : Icon.Ring
                }
                Paragraph {
                    color: rule.ink
                    lineHeight: 1
                    strong: rule.isBroken
                    text: rule.modelData
                }
            }
        }
        Paragraph {
            text: view.check.problem === "" ? qsTr("Validation passes.") : view.check.problem
            topPadding: Theme.px(2)
            width: rules.width
        }
        Button {
            implicitHeight: Theme.px(28)
            primary: true
            text: qsTr("Fix: %1").arg(view.check.fix)
            visible: view.check.fix !== ""

            onClicked: view.check.applyFix()
        }
    }
}
