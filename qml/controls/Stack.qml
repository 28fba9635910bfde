import QtQuick
import QtQuick.Layouts

// The column for a Repeater. A layout in Qt 6.4 crashes if it is resized just after losing an item.
Column {
    Layout.fillWidth: true
    Layout.minimumWidth: 1 // a column of no width has no height, and a layout then gives it none
    Layout.preferredWidth: 1
    width: 1
}
