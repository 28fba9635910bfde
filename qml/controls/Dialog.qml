import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RepLab

// The popup fills the window and places its own card, since Qt resizes a popup that does not fit.
T.Popup {
    id: dialog

    default property alias content: column.data
    required property string title
    required property int cardWidth

    focus: true
    height: Theme.windowSize.height
    modal: true
    parent: T.Overlay.overlay
    width: Theme.windowSize.width

    background: Rectangle {
        color: Theme.scrim
    }

    MouseArea {
        anchors.fill: parent

        onClicked: dialog.close()
    }
    Card {
        anchors.centerIn: parent
        border.color: Theme.colors.line
        height: column.implicitHeight + 2 * column.y
        objectName: "dialog"
        radius: Theme.px(12)
        scale: Math.min(1, (dialog.width - Theme.gap) / width, (dialog.height - Theme.gap) / height)
        width: dialog.cardWidth

        // A click on the card must not reach the scrim.
        MouseArea {
            anchors.fill: parent
        }
        ColumnLayout {
            id: column

            spacing: Theme.px(14)
            width: dialog.cardWidth - 2 * x
            x: Theme.px(24)
            y: Theme.px(24)

            RowLayout {
                Label {
                    Layout.fillWidth: true
                    font.pixelSize: Theme.headingSize
                    strong: true
                    text: dialog.title
                }
                IconButton {
                    flat: true
                    glyph: Icon.Cross
                    text: qsTr("Close")

                    onClicked: dialog.close()
                }
            }
        }
    }
}
