import QtQuick
import RepLab

// One machine's game, with its title and its buttons laid over it.
ViewItem {
    id: screen

    required property int index
    required property int start
    required property int span
    required property int machine
    required property string title
    required property string subtitle
    required property bool kicked
    required property bool canTakeOver
    readonly property bool hasButtons: !Session.views.stageOnly && !Theme.presenting
    readonly property bool isSteered: Session.playback.steering

    component Tool: IconButton {
        fill: Theme.colors.panel
    }

    colors: Theme.colors
    reserved: Qt.rect(0, 0, bar.x + bar.childrenRect.width, bar.y + bar.height)
    unit: Theme.stageUnit
    view: index
    views: Session.views
    width: span
    x: start

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("View of %1").arg(title)
    Accessible.description: words

    Flow {
        id: bar

        spacing: Theme.px(5)
        width: screen.width - 2 * x
        x: Theme.px(10)
        y: Theme.px(10)

        Picker {
            current: screen.machine + 1
            fill: Theme.colors.panel
            name: qsTr("Machine in view %1").arg(screen.index + 1)
            options: Session.views.machineNames
            text: screen.title
            textSize: Theme.px(18)
            trailingGlyph: screen.hasButtons ? Icon.Down : Icon.None

            onPicked: option => Session.views.pickMachine(screen.index, option)
        }
        Card {
            height: Theme.controlHeight
            radius: Theme.controlRadius
            visible: screen.subtitle !== "" && (screen.width > Theme.px(520) || screen.machine >= 0) && !(Theme.presenting && screen.machine < 0)
            width: remark.implicitWidth + Theme.px(18)

            Label {
                id: remark

                anchors.centerIn: parent
                color: Theme.colors.muted
                font.pixelSize: Theme.smallSize
                text: screen.subtitle
            }
        }
        Picker {
            current: -1
            fill: Theme.colors.panel
            glyph: Icon.Camera
            horizontalPadding: Theme.px(6)
            name: qsTr("Camera of %1").arg(screen.title)
            options: Session.views.cameraNames
            trailingGlyph: Icon.None
            visible: screen.hasButtons && !screen.isSteered

            onPicked: option => Session.views.pickCamera(screen.index, option)
        }
        Tool {
            glyph: Session.views.enlarged >= 0 ? Icon.Shrink : Icon.Enlarge
            text: Session.views.enlarged >= 0 ? qsTr("Shrink") : qsTr("Enlarge %1").arg(screen.title)
            visible: screen.hasButtons && !screen.isSteered && !Session.playback.comparing

            onClicked: Session.views.enlarged = Session.views.enlarged >= 0 ? -1 : screen.index
        }
        Button {
            fill: primary ? tint : Theme.colors.panel
            primary: screen.isSteered
            text: screen.isSteered ? qsTr("WASD, Shift and the mouse · Esc hands back") : qsTr("Take over")
            visible: screen.hasButtons && screen.canTakeOver

            onClicked: Session.playback.steering = !screen.isSteered
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap
        visible: screen.kicked && screen.hasButtons
        y: screen.height / 2 + Theme.px(52)

        Button {
            horizontalPadding: Theme.px(20)
            primary: true
            text: qsTr("Why?")

            onClicked: screen.askWhy()
        }
        Button {
            text: qsTr("Reconnect")

            onClicked: Session.playback.reconnect(screen.machine)
        }
    }
    // The notes can be clicked, and this is the same for the keyboard.
    Keys.onReturnPressed: askWhy()
    activeFocusOnTab: hasButtons || activeFocus // Qt refuses to clear it while it has the focus
}
