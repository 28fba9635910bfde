import QtQuick
import QtQuick.Layouts
import RepLab

Segments {
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    buttonHeight: Theme.controlHeight
    sharedWidth: width
}
