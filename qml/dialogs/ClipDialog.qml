import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property Clipper clipper: Session.clipper
    readonly property bool isRecording: clipper.percent >= 0

    cardWidth: Theme.px(720)
    sheet: clipper
    title: qsTr("Record a clip")

    Paragraph {
        text: qsTr("The clip plays this very run again, with the same views, cameras and chart. %1").arg(dialog.clipper.length)
    }
    GridLayout {
        columnSpacing: Theme.px(20)
        columns: 2
        enabled: !dialog.isRecording
        rowSpacing: Theme.px(12)

        FormRow {
            Layout.preferredWidth: 1
            title: qsTr("From and to")

            FormField { name: qsTr("From"); value: dialog.clipper.from; onFinished: text => { dialog.clipper.from = text; } }
            FormField { name: qsTr("To"); value: dialog.clipper.to; onFinished: text => { dialog.clipper.to = text; } }
        }
        FormRow {
            Layout.preferredWidth: 1
            title: qsTr("Speed and size")

            FormPicker {
                current: dialog.clipper.speed
                name: qsTr("Speed")
                options: Session.playback.speeds

                onPicked: option => { dialog.clipper.speed = option; }
            }
            FormPicker {
                current: dialog.clipper.size
                name: qsTr("Size")
                options: dialog.clipper.sizes

                onPicked: option => { dialog.clipper.size = option; }
            }
        }
        FormRow {
            Layout.preferredWidth: 1
            title: qsTr("Layout")

            FormChoice {
                current: dialog.clipper.layout
                options: [qsTr("Window"), qsTr("Presenter"), qsTr("Stage only")]

                onPicked: option => { dialog.clipper.layout = option; }
            }
        }
        FormRow {
            Layout.preferredWidth: 1
            title: qsTr("Notes")

            FormChoice {
                current: dialog.clipper.notes ? 0 : 1
                options: [qsTr("With notes"), qsTr("No notes")]

                onPicked: option => { dialog.clipper.notes = option === 0; }
            }
        }
        FormRow {
            Layout.preferredWidth: 1
            title: qsTr("Format")

            FormChoice {
                current: dialog.clipper.format
                options: dialog.clipper.formats

                onPicked: option => { dialog.clipper.format = option; }
            }
        }
    }
    CommandBox {
        command: dialog.clipper.command
    }
    Complaint {
        text: dialog.clipper.error
    }
    RowLayout {
        spacing: Theme.padding

        Paragraph {
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: dialog.clipper.caveat
            visible: !dialog.isRecording
        }
        Bar {
            Layout.fillWidth: true
            share: dialog.clipper.percent / 100
            tint: Theme.colors.accent
            visible: dialog.isRecording
        }
        Button {
            horizontalPadding: Theme.px(28)
            primary: !dialog.isRecording
            text: dialog.isRecording ? qsTr("Cancel") : qsTr("Record…")

            onClicked: dialog.isRecording ? dialog.clipper.cancel() : dialog.clipper.askWhereToRecord()
        }
    }
}
