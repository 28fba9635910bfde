import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property Sharing sharing: Session.sharing

    cardWidth: Theme.textSize * 44
    sheet: sharing
    title: qsTr("Share codes")

    onOpened: typed.forceActiveFocus()

    Paragraph {
        text: qsTr("Type the code from the projector to get the same step, seed and settings. Capitals and hyphens do not matter.")
    }
    RowLayout {
        spacing: Theme.gap

        TextField {
            id: typed

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(48)
            font.capitalization: Font.AllUppercase
            font.family: Theme.codeFamily
            font.pixelSize: Theme.px(24)
            maximumLength: 2000

            Accessible.name: qsTr("Share code")

            onAccepted: dialog.sharing.enter(text)
            onTextEdited: dialog.sharing.forgetMistake()
        }
        Button {
            Layout.preferredHeight: Theme.px(48)
            horizontalPadding: Theme.px(24)
            primary: true
            text: qsTr("Go there")

            onClicked: dialog.sharing.enter(typed.text)
        }
    }
    Complaint {
        text: dialog.sharing.error
    }
    Caption {
        text: dialog.sharing.caveat !== "" ? qsTr("The code for where you are, %1").arg(dialog.sharing.caveat) : qsTr("The code for where you are")
        visible: own.visible
    }
    RowLayout {
        id: own

        visible: dialog.sharing.code !== ""

        Paragraph {
            code: true
            color: Theme.colors.accent
            font.pixelSize: Theme.px(24)
            text: dialog.sharing.code
        }
        Button {
            text: qsTr("Copy")

            onClicked: Session.copyText(dialog.sharing.code)
        }
    }
}
