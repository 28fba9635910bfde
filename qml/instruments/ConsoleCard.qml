pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// It drops over the charts, so that the views show what a command does.
Card {
    id: card

    readonly property CommandLine commands: Session.commandLine

    border.color: Theme.colors.accent
    color: Theme.colors.well
    visible: commands.shown

    onVisibleChanged: entry.focus = visible

    MouseArea {
        anchors.fill: parent

        onPressed: entry.forceActiveFocus()
    }
    ScrollList {
        id: output

        anchors.bottom: entry.top
        anchors.left: parent.left
        anchors.margins: Theme.px(10)
        anchors.right: parent.right
        anchors.top: parent.top
        model: card.commands.rows

        delegate: Label {
            required property string line
            required property bool typed
            required property bool refused

            code: true
            color: refused ? Theme.colors.failure : typed ? Theme.colors.accent : Theme.colors.body
            font.pixelSize: Theme.smallSize - 1
            text: line
            width: output.width - Theme.px(12)
            wrapMode: Text.Wrap
        }
    }
    TextField {
        id: entry

        anchors.bottom: hint.top
        font.family: Theme.codeFamily
        width: card.width - 2 * x
        x: Theme.px(10)

        Accessible.name: qsTr("Console command")
        Keys.onDownPressed: text = card.commands.recall(1)
        Keys.onEscapePressed: card.commands.toggle()
        Keys.onTabPressed: text = card.commands.complete(text)
        Keys.onUpPressed: text = card.commands.recall(-1)

        onAccepted: {
            card.commands.run(text);
            clear();
        }
    }
    Label {
        id: hint

        anchors.bottom: parent.bottom
        code: true
        color: Theme.colors.muted
        font.pixelSize: Theme.captionSize
        height: Theme.px(24)
        text: card.commands.hint(entry.text)
        width: entry.width
        x: Theme.padding
    }
    Delay {
        id: following

        onTriggered: output.positionViewAtEnd()
    }
    Connections {
        function onPrinted(): void {
            following.start();
        }

        target: card.commands
    }
}
