pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property UnrealSettings unreal: Session.unrealSettings

    cardWidth: Theme.px(1240)
    sheet: unreal
    title: qsTr("Unreal's settings")

    onOpened: pasted.editor.forceActiveFocus()

    RowLayout {
        Layout.preferredHeight: Theme.px(560)
        spacing: Theme.px(20)

        ColumnLayout {
            Layout.preferredWidth: 2
            spacing: Theme.gap

            Caption {
                text: qsTr("In · read as set on the server")
            }
            CodeArea {
                id: pasted

                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(230)
                name: qsTr("Ini or console lines")
                numbered: true
                placeholder: qsTr("Paste a DefaultEngine.ini, or console lines:\n\nNet PktLag=100 PktLagVariance=20\nNetEmulation.PktLoss 5")
                text: dialog.unreal.text

                onTextChanged: dialog.unreal.text = text
            }
            Complaint {
                text: dialog.unreal.error
            }
            ScrollList {
                id: remarks

                Layout.fillHeight: true
                Layout.fillWidth: true
                model: dialog.unreal.remarks
                spacing: Theme.px(3)

                delegate: Paragraph {
                    id: row

                    required property string verdict
                    required property string remark
                    required property int ink
                    required property bool ignored

                    color: ignored ? Theme.colors.muted : Theme.colors.text
                    font.pixelSize: Theme.smallSize
                    leftPadding: Theme.smallSize * 11
                    text: remark
                    width: remarks.width - Theme.px(12)

                    Label {
                        color: row.ignored ? Theme.colors.muted : Theme.colors.ofInk(row.ink)
                        font.pixelSize: Theme.smallSize
                        text: row.verdict
                    }
                }
            }
            RowLayout {
                Layout.fillHeight: false
                spacing: Theme.gap

                Button {
                    text: qsTr("Open a file…")

                    onClicked: dialog.unreal.askForFile()
                }
                Picker {
                    Layout.preferredWidth: Theme.px(150)
                    current: Math.max(0, options.indexOf(dialog.unreal.profile))
                    name: qsTr("Profile")
                    opensUpward: true
                    options: dialog.unreal.profiles

                    onPicked: option => dialog.unreal.pickProfile(option)
                }
                Paragraph {
                    color: Theme.colors.text
                    font.pixelSize: Theme.smallSize
                    horizontalAlignment: Text.AlignRight
                    strong: true
                    text: dialog.unreal.roundTrip
                }
                Button {
                    enabled: dialog.unreal.roundTrip !== ""
                    horizontalPadding: Theme.px(24)
                    primary: true
                    text: qsTr("Apply")

                    onClicked: dialog.unreal.apply()
                }
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1.1
            spacing: Theme.gap

            Caption {
                text: qsTr("Out · the network as it is now")
            }
            CodeArea {
                Layout.fillHeight: true
                Layout.fillWidth: true
                name: qsTr("The present network")
                readOnly: true
                text: dialog.unreal.present
            }
            Button {
                Layout.fillWidth: true
                text: qsTr("Copy as Unreal settings")

                onClicked: dialog.unreal.copyPresent()
            }
        }
    }
}
