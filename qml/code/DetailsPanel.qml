pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RepLab

// What Blueprint keeps beside the graph: the selected event's replication, the variables and the class defaults.
ScrollColumn {
    id: panel

    required property BlueprintEditor editor
    readonly property int rowHeight: Theme.px(26)

    enabled: editor.classes.length > 0
    margin: Theme.px(8)
    spacing: Theme.px(4)

    Picker {
        Layout.fillWidth: true
        code: true
        current: panel.editor.current
        implicitHeight: panel.rowHeight
        name: qsTr("Class")
        options: panel.editor.classes

        onPicked: option => panel.editor.current = option
    }

    RowLayout {
        spacing: Theme.px(4)

        TextField {
            id: name

            Layout.fillWidth: true
            implicitHeight: panel.rowHeight
            placeholderText: qsTr("New name")

            Accessible.name: placeholderText
        }

        Picker {
            current: -1
            enabled: name.length > 0
            horizontalPadding: Theme.px(6)
            implicitHeight: panel.rowHeight
            name: qsTr("Add a variable")
            options: panel.editor.variableTypes
            text: qsTr("+ Variable")

            onPicked: option => {
                if (panel.editor.addVariable(name.text, option))
                    name.clear();
            }
        }

        Button {
            enabled: name.length > 0
            horizontalPadding: Theme.px(6)
            implicitHeight: panel.rowHeight
            text: qsTr("+ Event")

            onClicked: {
                if (panel.editor.addEvent(name.text))
                    name.clear();
            }
        }
    }

    Column {
        id: rows

        Layout.fillWidth: true
        spacing: Theme.px(3)

        Repeater {
            model: panel.editor.details

            Item {
                id: row

                required property int index
                required property string label
                required property list<string> choices
                required property int chosen

                height: panel.rowHeight
                width: rows.width

                Caption {
                    anchors.fill: parent
                    text: row.label
                    verticalAlignment: Text.AlignBottom
                    visible: row.choices.length === 0
                }

                Label {
                    font.pixelSize: Theme.smallSize
                    height: row.height
                    text: row.label
                    visible: picker.visible
                    width: picker.x - Theme.px(4)
                }

                Picker {
                    id: picker

                    anchors.right: parent.right
                    current: row.chosen
                    horizontalPadding: Theme.px(8)
                    implicitHeight: row.height
                    name: row.label
                    options: row.choices
                    visible: row.choices.length > 0

                    onPicked: option => panel.editor.choose(row.index, option)
                }
            }
        }
    }
}
