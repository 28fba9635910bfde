import QtQuick
import QtQuick.Layouts
import RepLab

Dialog {
    id: dialog

    readonly property Exporter exporter: Session.exporter

    title: qsTr("Export a chart")
    visible: exporter.active
    width: Theme.px(1000)

    onClosed: exporter.close()
    onOpened: save.forceActiveFocus()

    Rectangle {
        Layout.fillWidth: true
        color: Theme.colors.line
        implicitHeight: Math.round(dialog.availableWidth * 9 / 16)

        ExportPreviewItem {
            anchors.fill: parent
            anchors.margins: 1
            exporter: dialog.exporter

            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Preview")
        }
    }
    Paragraph {
        color: Theme.colors.failure
        text: dialog.exporter.error
        visible: text !== ""
    }
    RowLayout {
        spacing: Theme.padding

        Picker {
            current: dialog.exporter.chart
            name: qsTr("Chart")
            opensUpward: true
            options: dialog.exporter.charts

            onPicked: option => { dialog.exporter.chart = option; }
        }
        Segments {
            buttonHeight: Theme.controlHeight
            current: dialog.exporter.theme
            options: dialog.exporter.themes

            onPicked: option => { dialog.exporter.theme = option; }
        }
        Segments {
            buttonHeight: Theme.controlHeight
            current: dialog.exporter.format
            options: dialog.exporter.formats

            onPicked: option => { dialog.exporter.format = option; }
        }
        Item {
            Layout.fillWidth: true
        }
        Button {
            id: save

            Layout.minimumWidth: implicitWidth
            horizontalPadding: Theme.px(28)
            primary: true
            text: qsTr("Save…")

            onClicked: dialog.exporter.askWhereToSave()
        }
    }
}
