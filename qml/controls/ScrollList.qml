import QtQuick
import QtQuick.Templates as T
import RepLab

ListView {
    boundsBehavior: Flickable.StopAtBounds
    // Rows out of sight are made in the background, and Qt 6.4 warns if the model empties meanwhile.
    cacheBuffer: 0
    clip: true

    T.ScrollBar.vertical: ScrollBar {}
}
