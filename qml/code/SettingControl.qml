import QtQuick
import QtQuick.Layouts
import RepLab

// Any one setting: a slider whose value can be typed, or its choices.
ColumnLayout {
    id: control

    required property string path
    required property string label
    required property string group
    required property bool opensGroup
    required property string help
    required property string valueText
    required property real position
    required property list<string> choices
    required property int choice
    required property bool edited
    property bool explains: false
    property string complaint: ""

    spacing: 0

    Connections {
        function onShownChanged(): void {
            control.complaint = "";
        }

        target: Session.tuning
    }

    Label {
        bottomPadding: Theme.gap
        color: Theme.colors.accent
        strong: true
        text: control.group
        topPadding: Theme.px(10)
        visible: control.opensGroup
    }
    RowLayout {
        spacing: Theme.px(6)

        Rectangle {
            color: Theme.colors.accent
            implicitHeight: Theme.px(6)
            implicitWidth: Theme.px(6)
            radius: width / 2
            visible: control.edited

            Accessible.role: Accessible.Indicator
            Accessible.name: qsTr("Changed")
        }
        Paragraph {
            color: Theme.colors.text
            lineHeight: 1
            text: control.label
        }
        ValueField {
            color: control.edited ? Theme.colors.accent : Theme.colors.text
            shown: control.valueText
            visible: control.choices.length === 0

            Accessible.name: qsTr("%1 value").arg(control.label)

            onTyped: text => { control.complaint = Session.tuning.type(control.path, text); }
        }
        Segments {
            buttonHeight: Theme.px(26)
            current: control.choice
            options: control.choices.length === 2 ? control.choices : []
            visible: control.choices.length === 2

            onPicked: option => Session.tuning.choose(control.path, option)
        }
        Picker {
            Layout.maximumWidth: Theme.px(190)
            current: control.choice
            horizontalPadding: Theme.gap
            implicitHeight: Theme.px(26)
            name: control.label
            options: control.choices
            visible: control.choices.length > 2

            onPicked: option => Session.tuning.choose(control.path, option)
        }
    }
    Slider {
        Layout.fillWidth: true
        setting: control.position
        visible: control.choices.length === 0

        Accessible.name: control.label
        Accessible.description: control.valueText

        onMoved: Session.tuning.slide(control.path, value)
        onNudged: direction => Session.tuning.nudge(control.path, direction)
    }
    Paragraph {
        color: Theme.colors.failure
        font.pixelSize: Theme.smallSize
        text: control.complaint
        visible: text !== ""
    }
    Paragraph {
        Layout.topMargin: Theme.px(3)
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize - 1
        text: control.help
        visible: control.explains
    }
    Paragraph {
        code: true
        color: Theme.colors.muted
        font.pixelSize: Theme.captionSize
        text: control.path
        visible: control.explains
    }
}
