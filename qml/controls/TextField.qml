import QtQuick
import QtQuick.Templates as T
import RepLab

T.TextField {
    id: field

    property bool framed: true

    color: Theme.colors.text
    font.family: Theme.textFamily
    font.hintingPreference: Font.PreferNoHinting
    font.pixelSize: Theme.textSize
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.px(6)
    maximumLength: 200
    rightPadding: Theme.px(6)
    selectByMouse: true
    selectedTextColor: Theme.colors.inverse
    selectionColor: Theme.colors.accent
    verticalAlignment: TextInput.AlignVCenter

    background: Rectangle {
        border.color: field.activeFocus ? Theme.colors.accent : Theme.colors.line
        color: Theme.colors.well
        radius: Theme.controlRadius
        visible: field.framed || field.activeFocus || field.hovered
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.colors.muted
        text: field.placeholderText
        visible: field.length === 0
        width: field.width - x - field.rightPadding
        x: field.leftPadding
    }
}
