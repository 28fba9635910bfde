import QtQuick
import QtQuick.Layouts
import RepLab

Picker {
    Layout.fillWidth: true
    Layout.preferredWidth: 1
}
