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

    contentItem: ButtonFace {
        glyph: button.glyph
        ink: button.ink
        label.code: button.code
        label.font.pixelSize: button.textSize
        label.fontSizeMode: button.code ? Text.HorizontalFit : Text.FixedSize
        label.minimumPixelSize: button.textSize * 0.7
        label.strong: !button.code || button.primary
        label.text: button.text
        trailingGlyph: button.trailingGlyph
    }
}
