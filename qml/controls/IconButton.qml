import QtQuick
import QtQuick.Templates as T
import RepLab

// `text` is its name, for the tip and for screen readers.
Button {
    id: button

    implicitWidth: implicitHeight

    contentItem: Item {
        Glyph {
            anchors.centerIn: parent
            color: button.ink
            shape: button.glyph
        }
    }

    T.ToolTip {
        id: tip

        delay: 500
        implicitHeight: implicitContentHeight + 2 * padding
        implicitWidth: implicitContentWidth + 2 * padding
        margins: Theme.gap
        padding: Theme.px(7)
        visible: button.hovered && !button.down
        x: (button.width - width) / 2
        y: -height - Theme.px(4)

        // Or its delay can run out after a Loader has taken the button from the window.
        Component.onDestruction: tip.close()

        background: Rectangle {
            color: Theme.colors.text
            radius: Theme.controlRadius
        }
        contentItem: Label {
            color: Theme.colors.panel
            font.pixelSize: Theme.smallSize
            text: button.text
        }
    }
}
