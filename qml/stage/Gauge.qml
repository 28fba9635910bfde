import QtQuick
import RepLab

// A name, a picture and a reading, in columns that line up from row to row.
Item {
    id: gauge

    default property alias picture: middle.data
    required property string label
    required property string reading
    property color ink: Theme.colors.text

    height: Theme.px(23)
    width: parent.width

    Label {
        id: name

        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize
        height: gauge.height
        text: gauge.label
        width: Theme.smallSize * 5.9
    }
    Item {
        id: middle

        anchors.left: name.right
        anchors.right: value.left
        height: gauge.height
    }
    Label {
        id: value

        anchors.right: parent.right
        color: gauge.ink
        font.pixelSize: Theme.smallSize
        fontSizeMode: Text.HorizontalFit
        height: gauge.height
        horizontalAlignment: Text.AlignRight
        minimumPixelSize: Theme.captionSize - 1
        strong: true
        text: gauge.reading
        width: Theme.smallSize * 5.7
    }
}
