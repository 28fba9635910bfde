pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// A few choices side by side. It only reports the pick; `current` follows the model.
RowLayout {
    id: segments

    property list<string> options: []
    property int current: -1
    property color tint: Theme.colors.accent
    property bool code: false
    property int buttonHeight: Theme.px(28)

    signal picked(int option)

    spacing: Theme.px(5)

    Repeater {
        model: segments.options.length

        Button {
            required property int index

            Layout.fillWidth: true
            code: segments.code
            horizontalPadding: Theme.px(8)
            implicitHeight: segments.buttonHeight
            primary: index === segments.current
            text: segments.options[index] ?? ""
            tint: segments.tint

            Accessible.role: Accessible.RadioButton
            Accessible.checked: primary

            onClicked: segments.picked(index)
        }
    }
}
