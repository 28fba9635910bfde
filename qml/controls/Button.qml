import QtQuick
import RepLab

Pressable {
    id: button

    property int glyph: Icon.None
    property int trailingGlyph: Icon.None
    property bool primary: false
    property bool flat: false
    property color tint: Theme.colors.accent
    property color ink: primary ? Theme.colors.inverse : Theme.colors.text
    property int textSize: Theme.smallSize
    property bool code: false

    fill: primary ? tint : flat ? "transparent" : Theme.colors.raised
    horizontalPadding: Theme.px(flat ? 8 : 12)
    hoverFill: primary ? Qt.lighter(tint, 1.12) : Theme.colors.hover

    contentItem: Item {
        id: content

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
                color: button.ink
                shape: button.glyph
            }
            Label {
                id: label

                anchors.verticalCenter: parent.verticalCenter
                code: button.code
                color: button.ink
                font.pixelSize: button.textSize
                strong: !button.code || button.primary
                text: button.text
                width: Math.min(Math.ceil(implicitWidth), content.width - content.glyphRoom)
            }
            Glyph {
                id: trail

                anchors.verticalCenter: parent.verticalCenter
                color: button.ink
                shape: button.trailingGlyph
            }
        }
    }
}
