import QtQuick
import QtQuick.Templates as T
import RepLab

// It is drawn at `setting`, the value in force, so the handle stops only where the setting can.
T.Slider {
    id: slider

    required property real setting
    readonly property int knobSize: Theme.px(16)
    readonly property real handleX: leftPadding + setting * (availableWidth - knobSize)

    signal nudged(int direction)

    hoverEnabled: true
    implicitHeight: Theme.px(22)
    value: setting

    // Left and right belong to the transport.
    Keys.onDownPressed: nudged(-1)
    Keys.onLeftPressed: event => { event.accepted = true; }
    Keys.onUpPressed: nudged(1)

    background: Rectangle {
        color: Theme.colors.line
        height: Theme.px(5)
        radius: height / 2
        width: slider.width
        y: (slider.height - height) / 2

        Rectangle {
            color: Theme.colors.accent
            height: parent.height
            radius: height / 2
            width: slider.handleX + slider.knobSize / 2
        }
    }
    handle: Rectangle {
        color: slider.pressed || slider.hovered ? Theme.colors.accent : Theme.colors.text
        height: width
        radius: width / 2
        width: slider.knobSize
        x: slider.handleX
        y: (slider.height - height) / 2

        FocusRing {
            anchors.margins: -Theme.px(4)
            radius: width / 2
            visible: slider.visualFocus
        }
    }
}
