import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    border.color: Theme.colors.failure
    implicitHeight: row.implicitHeight + 2 * Theme.gap
    visible: Session.error !== ""

    Accessible.role: Accessible.AlertMessage
    Accessible.name: Session.error

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.gap
        spacing: Theme.px(10)

        Glyph {
            color: Theme.colors.failure
            shape: Icon.Cross
        }
        Paragraph {
            code: true
            color: Theme.colors.text
            elide: Text.ElideRight
            font.pixelSize: Theme.smallSize
            maximumLineCount: 6
            text: Session.error
        }
        Button {
            text: qsTr("Dismiss")

            onClicked: Session.error = ""
        }
    }
}
