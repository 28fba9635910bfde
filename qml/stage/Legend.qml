pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// The shape and colour of each kind of traffic.
Row {
    id: legend

    property int textSize: Theme.smallSize - 1
    property bool forPackets: false

    component Key: Row {
        id: key

        required property int shape
        required property color tint
        required property string name

        spacing: Theme.px(2)

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            color: key.tint
            height: width
            shape: key.shape
            width: legend.textSize + 2
        }
        Label {
            color: key.tint
            font.pixelSize: legend.textSize
            text: key.name
        }
    }

    spacing: textSize

    Key { name: qsTr("reliable"); shape: Icon.Reliable; tint: Theme.colors.reliable }
    Key { name: qsTr("unreliable"); shape: Icon.Unreliable; tint: Theme.colors.unreliable }
    Key { name: qsTr("property"); shape: Icon.Property; tint: Theme.colors.good }
    Key { name: qsTr("cue"); shape: Icon.Cue; tint: Theme.colors.cue }
    Key { name: qsTr("ack only"); shape: Icon.Ack; tint: Theme.colors.muted; visible: legend.forPackets }
    Key { name: qsTr("resend"); shape: Icon.Resend; tint: Theme.colors.reliable; visible: legend.forPackets }
    Key { name: qsTr("arrives"); shape: Icon.Arrival; tint: Theme.colors.muted; visible: legend.forPackets }
    Key { name: qsTr("lost"); shape: Icon.Cross; tint: Theme.colors.failure }
}
