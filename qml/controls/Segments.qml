pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// A few choices side by side. It only reports the pick; `current` follows the model.
Row {
    id: segments

    property list<string> options: []
    property int current: -1
    property color tint: Theme.colors.accent
    property bool code: false
    property int buttonHeight: Theme.px(28)
    property int sharedWidth: 0 // divided evenly; with none, each is as wide as its words

    signal picked(int option)

    spacing: Theme.px(5)

    Repeater {
        id: buttons

        model: segments.options.length

        Button {
            required property int index

            code: segments.code
            edge: primary || Appearance.dark ? "transparent" : Theme.colors.muted
            horizontalPadding: Theme.px(8)
            implicitHeight: segments.buttonHeight
            primary: index === segments.current
            text: segments.options[index] ?? ""
            tint: segments.tint
            width: segments.sharedWidth > 0
                   ? Math.floor((segments.sharedWidth + segments.spacing) / buttons.count) - segments.spacing
                   : implicitWidth

            Accessible.role: Accessible.RadioButton
            Accessible.checked: primary

            onClicked: segments.picked(index)
        }
    }
}
