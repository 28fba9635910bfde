import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    component Lane: RowLayout {
        id: lane

        required property bool toClient

        Label {
            id: name

            Layout.preferredWidth: Theme.smallSize * 8
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: lane.toClient ? qsTr("Server → client") : qsTr("Client → server")
        }
        WireItem {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)
            colors: Theme.colors
            playback: Session.playback
            toClient: lane.toClient
            unit: Theme.unit

            Accessible.role: Accessible.Graphic
            Accessible.name: name.text

            onPicked: sent => Session.inspector.open(lane.toClient, sent)
        }
    }

    implicitHeight: column.implicitHeight + Theme.px(16)

    ColumnLayout {
        id: column

        spacing: Theme.px(2)
        width: parent.width - 2 * x
        x: Theme.px(14)
        y: Theme.px(10)

        RowLayout {
            Layout.bottomMargin: Theme.px(3)

            Caption {
                text: Session.playback.comparing ? qsTr("On the wire in B") : qsTr("On the wire")
            }
            Picker {
                current: Session.playback.followed
                flat: true
                horizontalPadding: Theme.px(4)
                implicitHeight: Theme.px(18)
                name: qsTr("Client on the wire")
                options: Session.playback.watchedNames
                textSize: Theme.smallSize - 1

                onPicked: option => { Session.playback.followed = option; }
            }
            Item {
                Layout.fillWidth: true
            }
            Legend {
                forPackets: column.width > Theme.px(680)
            }
        }
        Lane { toClient: true }
        Lane { toClient: false }
    }
}
