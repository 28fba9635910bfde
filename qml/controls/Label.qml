import QtQuick
import RepLab

// Plain text, since any of it may come from a lesson file, and rich text can load images.
Text {
    property bool strong: false
    property bool code: false

    color: Theme.colors.text
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    font.family: code ? Theme.codeFamily : Theme.textFamily
    font.hintingPreference: Font.PreferNoHinting
    font.pixelSize: Theme.textSize
    font.preferShaping: !code // a ligature would turn |= into another sign
    font.weight: strong ? Font.DemiBold : Font.Normal
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
