pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RepLab

// A button that opens a list. It only reports the pick; `current` follows the model.
Button {
    id: picker

    required property string name
    property list<string> options: []
    property list<string> hints: []
    property int current: 0
    property bool opensUpward: false

    signal picked(int option)

    text: options[current] ?? ""
    trailingGlyph: Icon.Down

    Accessible.role: Accessible.ComboBox
    Accessible.name: name
    Accessible.description: text

    onClicked: menu.visible = !menu.visible

    T.Popup {
        id: menu

        closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
        focus: true
        height: Math.min(Math.min(list.count, 12.5) * Theme.controlHeight + 2 * padding, Theme.windowSize.height - 2 * margins)
        margins: Theme.gap
        padding: Theme.px(5)
        width: Math.max(picker.width, widest.implicitWidth + Theme.px(picker.hints.length > 0 ? 330 : 58))
        y: picker.opensUpward ? -height - Theme.px(4) : picker.height + Theme.px(4)

        onOpened: {
            list.currentIndex = Math.max(0, picker.current);
            list.positionViewAtIndex(list.currentIndex, ListView.Contain);
        }

        background: Card {
            border.color: Theme.colors.line
        }

        // Only there to be measured.
        Column {
            id: widest

            opacity: 0

            Repeater {
                model: list.model

                Label {
                    required property string modelData

                    code: picker.code
                    text: modelData

                    Accessible.ignored: true
                }
            }
        }
        ScrollList {
            id: list

            anchors.fill: parent
            focus: true
            highlightMoveDuration: 0
            model: menu.visible ? picker.options : []

            delegate: Pressable {
                id: option

                required property int index
                required property string modelData

                fill: ListView.isCurrentItem ? Theme.colors.raised : "transparent"
                horizontalPadding: Theme.px(10)
                text: modelData
                width: list.width

                onClicked: {
                    picker.picked(index);
                    menu.close();
                }

                contentItem: Label {
                    code: picker.code
                    text: option.text

                    Label {
                        anchors.right: parent.right
                        anchors.rightMargin: Theme.px(26)
                        anchors.verticalCenter: parent.verticalCenter
                        color: Theme.colors.muted
                        font.pixelSize: Theme.smallSize
                        text: option.index < picker.hints.length ? picker.hints[option.index] : ""
                    }
                    Glyph {
                        anchors.right: parent.right
                        anchors.verticalCenter: parent.verticalCenter
                        color: Theme.colors.accent
                        shape: option.index === picker.current ? Icon.Check : Icon.None
                    }
                }
            }
        }
    }
}
