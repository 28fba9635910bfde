import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RepLab

T.Popup {
    id: dialog

    default property alias content: column.data
    required property string title

    focus: true
    implicitHeight: column.implicitHeight + 2 * padding
    modal: true
    padding: Theme.px(24)
    parent: T.Overlay.overlay
    scale: Math.min(1, (Theme.windowSize.width - Theme.gap) / width, (Theme.windowSize.height - Theme.gap) / height)
    // Qt's own centring keeps to the scale that it opened with.
    x: Math.round((Theme.windowSize.width - width) / 2)
    y: Math.round((Theme.windowSize.height - height) / 2)

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        border.color: Theme.colors.line
        radius: Theme.px(12)
    }

    ColumnLayout {
        id: column

        spacing: Theme.px(14)
        width: dialog.availableWidth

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
