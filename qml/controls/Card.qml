import QtQuick
import RepLab

Rectangle {
    color: Theme.colors.panel
    radius: Theme.radius
}
