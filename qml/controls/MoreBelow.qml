import QtQuick
import RepLab

// At the foot of a page that goes on. A thin bar is easy to miss, and what is cut off may be the very answer.
Rectangle {
    id: hint

    required property Flickable page
    property color backing: Theme.colors.panel
    readonly property real hidden: page.contentHeight - page.contentY - page.height

    height: Theme.px(30)
    parent: page
    visible: hidden > Theme.px(8)
    width: page.width - Theme.px(10)
    y: page.height - height

    gradient: Gradient {
        GradientStop {
            color: Qt.rgba(hint.backing.r, hint.backing.g, hint.backing.b, 0)
            position: 0
        }
        GradientStop {
            color: hint.backing
            position: 0.6
        }
    }

    Button {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        horizontalPadding: Theme.gap
        implicitHeight: Theme.px(20)
        ink: Theme.colors.accent
        text: qsTr("Read on")
        textSize: Theme.smallSize - 1
        trailingGlyph: Icon.Down

        onClicked: hint.page.contentY += Math.min(hint.hidden, 0.8 * hint.page.height)
    }
}
