import QtQuick
import RepLab

Paragraph {
    color: Theme.colors.failure
    elide: Text.ElideRight
    font.pixelSize: Theme.smallSize
    maximumLineCount: 6
    visible: text !== ""
}
