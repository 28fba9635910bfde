import QtQuick
import RepLab

Label {
    color: Theme.colors.muted
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.5 * Theme.unit
    font.pixelSize: Theme.captionSize
    strong: true
}
