pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RepLab

// A button that opens what each mark on the stage means.
Button {
    id: button

    component Key: Row {
        id: key

        required property int shape
        required property color tint
        required property string meaning

        spacing: Theme.gap

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            color: key.tint
            shape: key.shape
        }
        Label {
            text: key.meaning
        }
    }

    text: qsTr("Legend")

    onClicked: sheet.visible = !sheet.visible

    T.Popup {
        id: sheet

        closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
        focus: true
        height: keys.height + 2 * padding
        margins: Theme.gap
        padding: Theme.padding
        width: keys.width + 2 * padding
        y: -height - Theme.gap

        background: Card {
            border.color: Theme.colors.line
        }

        Column {
            id: keys

            spacing: Theme.px(7)

            Caption { text: qsTr("On the wire") }
            Key { meaning: qsTr("A reliable call"); shape: Icon.Reliable; tint: Theme.colors.reliable }
            Key { meaning: qsTr("An unreliable call"); shape: Icon.Unreliable; tint: Theme.colors.unreliable }
            Key { meaning: qsTr("A property"); shape: Icon.Property; tint: Theme.colors.good }
            Key { meaning: qsTr("A gameplay cue"); shape: Icon.Cue; tint: Theme.colors.cue }
            Key { meaning: qsTr("A packet that carries a resend"); shape: Icon.Resend; tint: Theme.colors.reliable }
            Key { meaning: qsTr("A lost packet. Click any packet to open it, or right-click to drop it"); shape: Icon.Cross; tint: Theme.colors.failure }
            Caption { text: qsTr("Notes, which no player sees (N hides them)"); topPadding: Theme.gap }
            Key { meaning: qsTr("An effect that should have played here. Click it to ask why"); shape: Icon.Cross; tint: Theme.colors.failure }
            Key { meaning: qsTr("A small dashed circle: where the server has that player"); shape: Icon.DashedRing; tint: Theme.colors.text }
            Key { meaning: qsTr("A large dashed ring: a cull distance"); shape: Icon.DashedRing; tint: Theme.colors.accent }
            Key { meaning: qsTr("Moves that the server has not yet answered"); shape: Icon.Dots; tint: Theme.colors.accent }
        }
    }
}
