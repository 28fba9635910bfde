import QtQuick
import QtQuick.Layouts
import RepLab

// One axis of a sweep: a setting, and its values.
ColumnLayout {
    id: swept

    required property int axis
    required property string title
    required property int setting
    required property string values

    signal typed(string text)

    Layout.fillHeight: false
    spacing: Theme.px(6)

    FormRow {
        title: swept.title

        FormPicker {
            current: swept.setting
            name: swept.title
            options: Session.sweeper.settings

            onPicked: option => Session.sweeper.vary(swept.axis, option)
        }
    }
    FormField {
        font.pixelSize: Theme.smallSize
        name: qsTr("%1: values").arg(swept.title)
        placeholderText: qsTr("2, 4, 8 or 0..400ms:50ms")
        value: swept.values
        visible: swept.setting > 0

        onFinished: text => swept.typed(text)
    }
}
