pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// It follows the newest line until the reader scrolls away from it.
ScrollList {
    id: log

    property bool follows: true

    model: Session.charts.log
    spacing: Theme.px(4)

    onCountChanged: if (follows) following.start()
    onMovementEnded: follows = atYEnd

    delegate: RowLayout {
        id: entry

        required property string time
        required property string machine
        required property string line
        required property bool warning

        spacing: Theme.px(10)
        width: log.width - Theme.px(12)

        component Cell: Label {
            Layout.alignment: Qt.AlignTop
            code: true
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize - 1
        }

        Cell {
            Layout.preferredWidth: Theme.smallSize * 4.6
            color: Theme.colors.accent
            horizontalAlignment: Text.AlignRight
            text: entry.time
        }
        Cell {
            Layout.preferredWidth: Theme.smallSize * 5.8
            text: entry.machine
        }
        Cell {
            Layout.fillWidth: true
            color: entry.warning ? Theme.colors.reliable : Theme.colors.body
            text: entry.line
            wrapMode: Text.Wrap
        }
    }

    Label {
        color: Theme.colors.muted
        text: qsTr("Nothing has been logged. Most of what goes wrong on a network never is.")
        visible: log.count === 0
    }
    Delay {
        id: following

        onTriggered: log.positionViewAtEnd()
    }
}
