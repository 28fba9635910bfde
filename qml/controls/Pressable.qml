import QtQuick
import QtQuick.Templates as T
import RepLab

// What every button shares. Space plays and pauses everywhere, so Enter is what presses it.
T.AbstractButton {
    id: control

    property color fill: Theme.colors.raised
    property color hoverFill: Theme.colors.hover
    property color edge: "transparent"
    property int radius: Theme.controlRadius

    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + topPadding + bottomPadding)
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    opacity: enabled ? 1 : 0.4

    Accessible.role: Accessible.Button
    Accessible.name: text
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        border.color: control.edge
        border.width: control.edge.a > 0 ? Math.max(1, Theme.px(1.2)) : 0
        color: control.hovered && control.enabled ? control.hoverFill : control.fill
        radius: control.radius

        FocusRing {
            radius: control.radius + Theme.px(2)
            visible: control.visualFocus
        }
    }
}
