import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property Exporter exporter: Session.exporter

    cardWidth: Theme.px(1240)
    sheet: exporter
    title: qsTr("Export a chart")

    onOpened: save.forceActiveFocus()

    RowLayout {
        spacing: Theme.px(20)

        Rectangle {
            Layout.preferredHeight: Theme.px(490)
            Layout.preferredWidth: Theme.px(856)
            color: Theme.colors.window

            ExportPreviewItem {
                anchors.fill: parent
                anchors.margins: Theme.gap
                exporter: dialog.exporter
                visible: dialog.exporter.ready

                Accessible.role: Accessible.Chart
                Accessible.name: qsTr("Preview")
            }
            Label {
                anchors.centerIn: parent
                color: Theme.colors.muted
                text: qsTr("Playing the run to the end of the range…")
                visible: !dialog.exporter.ready
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.px(12)

            FormRow {
                title: qsTr("Chart")
                visible: !dialog.exporter.isSweep

                FormPicker {
                    current: dialog.exporter.chart
                    name: qsTr("Chart")
                    options: dialog.exporter.charts

                    onPicked: option => { dialog.exporter.chart = option; }
                }
            }
            FormRow {
                title: qsTr("Title")

                TextField {
                    Layout.fillWidth: true
                    placeholderText: dialog.exporter.usualTitle
                    text: dialog.exporter.title

                    Accessible.name: qsTr("Title")

                    onAccepted: focus = false
                    onTextEdited: dialog.exporter.title = text
                }
            }
            FormRow {
                title: qsTr("From and to")
                visible: !dialog.exporter.isSweep

                FormField { name: qsTr("From"); value: dialog.exporter.from; onFinished: text => { dialog.exporter.from = text; } }
                FormField { name: qsTr("To"); value: dialog.exporter.to; onFinished: text => { dialog.exporter.to = text; } }
            }
            FormRow {
                title: qsTr("Lines for")
                visible: !dialog.exporter.isSweep

                FormChoice {
                    current: dialog.exporter.crowd ? 0 : 1
                    options: [qsTr("All clients"), dialog.exporter.twoClients]

                    onPicked: option => { dialog.exporter.crowd = option === 0; }
                }
            }
            FormRow {
                title: qsTr("Page")

                Segments {
                    buttonHeight: Theme.controlHeight
                    current: dialog.exporter.preset
                    options: dialog.exporter.presets

                    onPicked: option => { dialog.exporter.preset = option; }
                }
            }
            FormRow {
                title: qsTr("Colours")

                FormPicker {
                    current: dialog.exporter.theme
                    name: qsTr("Colours")
                    options: dialog.exporter.themes

                    onPicked: option => { dialog.exporter.theme = option; }
                }
            }
            FormRow {
                title: qsTr("Format")

                FormChoice {
                    current: dialog.exporter.format
                    options: dialog.exporter.formats

                    onPicked: option => { dialog.exporter.format = option; }
                }
            }
        }
    }
    CommandBox {
        command: dialog.exporter.command
    }
    Complaint {
        text: dialog.exporter.error
    }
    RowLayout {
        spacing: Theme.gap

        Button {
            text: qsTr("Save the run…")
            visible: dialog.exporter.needsSavedRun

            onClicked: dialog.exporter.askWhereToSaveRun()
        }
        Paragraph {
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: dialog.exporter.caveat
        }
        Button {
            enabled: dialog.exporter.ready
            text: qsTr("Copy to clipboard")

            onClicked: dialog.exporter.copy()
        }
        Button {
            enabled: dialog.exporter.ready
            text: qsTr("Export all…")
            visible: !dialog.exporter.isSweep

            onClicked: dialog.exporter.askWhereToSaveAll()
        }
        Button {
            id: save

            enabled: dialog.exporter.ready
            horizontalPadding: Theme.px(28)
            primary: true
            text: qsTr("Save…")

            onClicked: dialog.exporter.askWhereToSave()
        }
    }
}
