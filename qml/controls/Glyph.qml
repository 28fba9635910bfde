import QtQuick
import RepLab

Icon {
    color: Theme.colors.text
    implicitHeight: Theme.iconSize
    implicitWidth: Theme.iconSize
    visible: shape !== Icon.None
}
