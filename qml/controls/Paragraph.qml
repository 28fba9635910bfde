import QtQuick
import QtQuick.Layouts
import RepLab

Label {
    Layout.fillWidth: true
    color: Theme.colors.body
    lineHeight: 1.12
    wrapMode: Text.Wrap
}
