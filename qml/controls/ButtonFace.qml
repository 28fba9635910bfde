import QtQuick
import RepLab

// A label between two optional glyphs, centred together.
Item {
    id: content

    required property int glyph
    required property int trailingGlyph
    required property color ink
    property alias label: label
    readonly property real glyphRoom: (lead.shape === Icon.None ? 0 : lead.width + row.spacing)
                                      + (trail.shape === Icon.None ? 0 : trail.width + row.spacing)

    implicitWidth: Math.ceil(label.implicitWidth) + glyphRoom

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(5)

        Glyph {
            id: lead

            anchors.verticalCenter: parent.verticalCenter
            color: content.ink
            shape: content.glyph
        }
        Label {
            id: label

            anchors.verticalCenter: parent.verticalCenter
            color: content.ink
            width: Math.min(Math.ceil(implicitWidth), content.width - content.glyphRoom)
        }
        Glyph {
            id: trail

            anchors.verticalCenter: parent.verticalCenter
            color: content.ink
            shape: content.trailingGlyph
        }
    }
}
