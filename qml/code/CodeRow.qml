pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

RowLayout {
    id: line

    required property int index
    required property int number
    required property bool listed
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
    readonly property int textSize: Theme.codeSize
    readonly property int drop: opens && index > 0 ? Theme.gap : 0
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
        visible: text !== "" && !line.listed
        wrapMode: line.flips || Theme.presenting ? Text.NoWrap : Text.Wrap
    }
    Stack {
        id: options

        Layout.topMargin: line.drop
        spacing: Theme.px(3)
        visible: line.listed

        Label {
            code: true
            color: Theme.colors.muted
            font.pixelSize: line.textSize
            text: line.before
        }
        Repeater {
            model: line.listed ? line.choices : []

            Pressable {
                id: option

                required property int index
                required property string modelData
                readonly property bool isCurrent: index === line.choice

                edge: isCurrent ? Theme.colors.accent : "transparent"
                horizontalPadding: Theme.gap
                implicitHeight: Theme.px(25)
                text: modelData
                width: options.width

                Accessible.role: Accessible.RadioButton
                Accessible.checked: isCurrent

                onClicked: Session.tuning.chooseInCode(line.number, index)

                contentItem: Label {
                    code: true
                    color: option.isCurrent ? Theme.colors.accent : Theme.colors.text
                    font.pixelSize: line.textSize
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: line.textSize * 0.6
                    strong: option.isCurrent
                    text: option.text
                }
            }
        }
    }
    Segments {
        Layout.topMargin: line.drop
        buttonHeight: Theme.px(24)
        code: true
        current: line.choice
        options: line.sideBySide ? line.choices : []
        tint: line.tint
        visible: line.sideBySide

        onPicked: option => Session.tuning.chooseInCode(line.number, option)
    }
    Button {
        Layout.bottomMargin: Theme.px(4)
        horizontalPadding: 0
        implicitHeight: Theme.px(24)
        implicitWidth: line.textSize * 6.2
        primary: true
        text: line.flips ? line.choices[line.choice] : ""
        textSize: line.textSize
        tint: line.tint
        visible: line.flips

        Accessible.name: line.before + " " + text

        onClicked: Session.tuning.chooseInCode(line.number, 1 - line.choice)
    }
    Picker {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        Layout.minimumWidth: line.before === "" ? 0 : implicitWidth
        Layout.topMargin: line.drop
        code: true
        current: line.choice
        horizontalPadding: Theme.px(5)
        implicitHeight: Theme.px(24)
        ink: Theme.colors.accent
        name: line.path
        options: line.choices
        textSize: line.textSize
        visible: line.path !== "" && !line.sideBySide && !line.flips && !line.listed

        onPicked: option => Session.tuning.chooseInCode(line.number, option)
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
