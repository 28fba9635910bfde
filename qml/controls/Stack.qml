import QtQuick
import QtQuick.Layouts

// The column for a Repeater. A layout in Qt 6.4 crashes if it is resized just after losing an item.
Column {
    Layout.fillWidth: true
    Layout.preferredWidth: 0
}
