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
    required property bool comment
    required property bool chosen
    required property string path
    required property list<string> choices
    required property int choice
    required property bool sideBySide
    required property bool flips
    required property bool reliable
    readonly property int textSize: Theme.presenting ? Theme.textSize : Math.max(10, Theme.px(12))
    readonly property int drop: opens && index > 0 ? Theme.px(10) : 0
    readonly property color tint: reliable ? Theme.colors.reliable : Theme.colors.unreliable

    spacing: Theme.px(4)

    Item {
        implicitWidth: Theme.px(4)
        visible: line.indented
    }
    Label {
        Layout.fillWidth: true
        Layout.topMargin: line.drop
        code: true
        color: line.comment ? Theme.colors.muted : line.chosen ? Theme.colors.accent : Theme.colors.body
        font.pixelSize: line.textSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.presenting ? line.textSize * 0.65 : line.textSize - 2
        text: line.before
        visible: text !== ""
        wrapMode: line.flips || Theme.presenting ? Text.NoWrap : Text.Wrap
    }
    Segments {
        Layout.topMargin: line.drop
        buttonHeight: Theme.px(26)
        code: true
        current: line.choice
        options: line.sideBySide ? line.choices : []
        tint: line.tint
        visible: line.sideBySide

        onPicked: option => Session.tuning.chooseInCode(line.index, option)
    }
    Button {
        horizontalPadding: 0
        implicitHeight: Theme.px(26)
        implicitWidth: line.textSize * 6.2
        primary: true
        text: line.flips ? line.choices[line.choice] : ""
        textSize: line.textSize
        tint: line.tint
        visible: line.flips

        Accessible.name: line.before + " " + text

        onClicked: Session.tuning.chooseInCode(line.index, 1 - line.choice)
    }
    Picker {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        Layout.minimumWidth: line.before === "" ? 0 : implicitWidth
        Layout.topMargin: line.drop
        code: true
        current: line.choice
        horizontalPadding: Theme.px(5)
        implicitHeight: Theme.px(26)
        ink: Theme.colors.accent
        name: line.path
        options: line.choices
        textSize: line.textSize
        visible: line.path !== "" && !line.sideBySide && !line.flips

        onPicked: option => Session.tuning.chooseInCode(line.index, option)
    }
    Label {
        code: true
        color: Theme.colors.body
        font.pixelSize: line.textSize
        text: line.after.trim()
        visible: text !== ""
    }
    Item {
        Layout.fillWidth: true
        visible: line.before === ""
    }
}
