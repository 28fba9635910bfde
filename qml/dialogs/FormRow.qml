import QtQuick
import QtQuick.Layouts
import RepLab

// A caption, and under it controls that share its width evenly.
ColumnLayout {
    default property alias content: row.data
    property alias title: caption.text

    Layout.fillHeight: false
    Layout.fillWidth: true
    spacing: Theme.px(4)

    Caption {
        id: caption

        Layout.fillWidth: true
    }
    RowLayout {
        id: row

        spacing: Theme.px(6)
    }
}
