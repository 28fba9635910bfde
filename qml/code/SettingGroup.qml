pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// Some settings' controls, under a caption.
Stack {
    id: settings

    required property string caption
    required property RowModel rows

    spacing: Theme.px(6)
    visible: rows.count > 0

    Caption {
        text: settings.caption
    }
    Repeater {
        model: settings.rows

        SettingControl {
            width: settings.width
        }
    }
}
