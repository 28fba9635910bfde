import QtQuick
import QtQuick.Layouts
import RepLab

// Text that counts once it is finished: on Enter, or on leaving the field.
TextField {
    required property string name
    required property string value

    signal finished(string text)

    Layout.fillWidth: true
    Layout.preferredHeight: Theme.controlHeight
    Layout.preferredWidth: 1
    maximumLength: 1000
    text: value

    Accessible.name: name

    onAccepted: focus = false
    onEditingFinished: if (text !== value) finished(text)
    onValueChanged: cursorPosition = 0
}
