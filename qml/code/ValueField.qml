import QtQuick
import RepLab

// A setting's value, which can be typed over. Enter or a click elsewhere keeps the text; Esc drops it.
TextField {
    id: field

    required property string shown

    signal typed(string text)

    font.weight: Font.DemiBold
    framed: false
    horizontalAlignment: TextInput.AlignRight
    implicitHeight: Theme.px(24)
    implicitWidth: Math.max(Theme.px(64), Math.ceil(contentWidth) + leftPadding + rightPadding + 2)
    maximumLength: 20
    text: shown

    Keys.onEscapePressed: {
        text = shown;
        focus = false;
    }

    onAccepted: focus = false
    onActiveFocusChanged: {
        if (activeFocus) {
            selecting.start();
        } else {
            if (text !== shown) typed(text);
            text = Qt.binding(() => field.shown);
        }
    }

    Delay {
        id: selecting

        onTriggered: field.selectAll()
    }
}
