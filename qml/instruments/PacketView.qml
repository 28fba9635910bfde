pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

Item {
    id: view

    readonly property Inspector inspector: Session.inspector
    readonly property string title: inspector.title

    onTitleChanged: list.positionViewAtBeginning()

    Label {
        anchors.centerIn: parent
        color: Theme.colors.muted
        text: qsTr("Click a packet on the wire to open it.")
        visible: view.inspector.title === ""
    }
    ColumnLayout {
        id: summary

        spacing: Theme.gap
        visible: view.inspector.title !== ""
        width: Math.round(view.width * 0.27)

        Paragraph {
            color: Theme.colors.text
            strong: true
            text: view.inspector.title
        }
        Paragraph {
            color: view.inspector.lost ? Theme.colors.failure : Theme.colors.body
            font.pixelSize: Theme.smallSize
            text: view.inspector.fate
        }
        Row {
            spacing: Theme.px(5)

            IconButton {
                glyph: Icon.Back
                implicitHeight: Theme.px(28)
                text: qsTr("Earlier packet")

                onClicked: view.inspector.step(-1)
            }
            IconButton {
                glyph: Icon.Forward
                implicitHeight: Theme.px(28)
                text: qsTr("Later packet")

                onClicked: view.inspector.step(1)
            }
            Button {
                implicitHeight: Theme.px(28)
                text: qsTr("Rewind and drop it")
                visible: !view.inspector.lost

                onClicked: view.inspector.drop()
            }
        }
    }
    ScrollList {
        id: list

        anchors.fill: parent
        anchors.leftMargin: summary.width + Theme.padding
        model: view.inspector.parts
        visible: summary.visible

        delegate: Rectangle {
            id: part

            required property int depth
            required property string name
            required property string value
            required property int bits
            required property int ink

            color: depth === 0 ? Theme.colors.well : "transparent"
            height: Theme.px(19)
            width: list.width - Theme.px(12)

            Rectangle {
                color: Theme.colors.ofInk(part.ink)
                height: part.height - 2
                visible: part.depth < 2
                width: Theme.px(3)
                x: part.depth * Theme.px(14)
                y: 1
            }
            Label {
                color: part.depth < 2 ? Theme.colors.text : Theme.colors.muted
                font.pixelSize: Theme.smallSize - 1
                height: part.height
                strong: part.depth === 0
                text: part.name
                width: part.width * 0.45 - x
                x: part.depth * Theme.px(14) + Theme.gap
            }
            Label {
                color: Theme.colors.body
                font.pixelSize: Theme.smallSize - 1
                height: part.height
                text: part.value
                width: part.width * 0.37
                x: part.width * 0.46
            }
            Label {
                anchors.right: parent.right
                code: true
                color: part.depth === 0 ? Theme.colors.text : Theme.colors.muted
                font.pixelSize: Theme.smallSize - 1
                height: part.height
                rightPadding: Theme.px(4) + part.depth * Theme.px(14)
                text: qsTr("%1 bits").arg(part.bits)
            }
        }
    }
}
