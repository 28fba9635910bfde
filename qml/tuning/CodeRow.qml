import QtQuick
import QtQuick.Layouts
import RepLab

RowLayout {
    id: line

    required property int index
    required property bool opens
    required property bool indented
    required property string before
    required property string after
    required property string path
    required property list<string> choices
    required property int choice
    required property bool sideBySide
    required property bool reliable

    component Code: Label {
        code: true
        color: Theme.colors.body
        font.pixelSize: Theme.smallSize
        visible: text !== ""
    }

    spacing: Theme.px(4)

    Item {
        implicitWidth: Theme.gap
        visible: line.indented
    }
    Code {
        Layout.fillWidth: true
        text: line.before
        topPadding: line.opens && line.index > 0 ? Theme.px(10) : 0
        wrapMode: Text.Wrap
    }
    Segments {
        code: true
        current: line.choice
        options: line.sideBySide ? line.choices : []
        tint: line.reliable ? Theme.colors.reliable : Theme.colors.unreliable
        visible: line.sideBySide

        onPicked: option => Session.tuning.chooseInCode(line.index, option)
    }
    Picker {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        code: true
        current: line.choice
        horizontalPadding: Theme.px(6)
        implicitHeight: Theme.px(28)
        ink: Theme.colors.accent
        name: line.path
        options: line.choices
        visible: line.path !== "" && !line.sideBySide

        onPicked: option => Session.tuning.chooseInCode(line.index, option)
    }
    Code {
        text: line.after
    }
    Item {
        Layout.fillWidth: true
        visible: line.path !== ""
    }
}
