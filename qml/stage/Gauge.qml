import QtQuick
import RepLab

// A name, a picture and a reading, in columns that line up from row to row.
Item {
    id: gauge

    required property int view
    required property string label
    required property string reading
    required property bool isStrip
    required property bool isBar
    required property bool isWordy
    required property real share
    required property int ink
    required property bool behind
    required property bool wrong
    // With no room between the name and the reading, a bar goes under them.
    readonly property bool isNarrow: width < Theme.smallSize * 14.5
    readonly property bool isStacked: isWordy && isNarrow && Theme.presenting
    readonly property bool hasPicture: (isStrip || isBar) && !isNarrow

    height: Theme.gaugeHeight * (isStacked ? 1.8 : 1)

    Label {
        id: name

        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize
        fontSizeMode: Text.HorizontalFit
        height: Theme.gaugeHeight
        minimumPixelSize: Theme.captionSize * 0.75
        rightPadding: Theme.px(4)
        text: gauge.label
        width: gauge.hasPicture ? Theme.smallSize * 6.2 : gauge.isStacked ? gauge.width : gauge.width - value.width - (gauge.wrong || gauge.behind ? Theme.iconSize + Theme.px(4) : 0)
    }
    FlashStripItem {
        anchors.left: name.right
        anchors.right: value.left
        colors: Theme.colors
        height: gauge.height - 2
        playback: Session.playback
        unit: Theme.unit
        view: gauge.view
        visible: gauge.isStrip && !gauge.isNarrow
        y: 1
    }
    Bar {
        height: gauge.isNarrow ? Theme.px(3) : implicitHeight
        share: gauge.share
        tint: gauge.wrong ? Theme.colors.failure : Theme.colors.ofInk(gauge.ink)
        visible: gauge.isBar
        width: gauge.isNarrow ? gauge.width : value.x - x
        x: gauge.isNarrow ? 0 : name.width
        y: (gauge.height - height) / (gauge.isNarrow ? 1 : 2)
    }
    TextMetrics {
        id: natural

        font: Qt.font({ family: Theme.textFamily, pixelSize: Theme.smallSize, weight: Font.DemiBold })
        text: gauge.reading
    }
    Glyph {
        anchors.verticalCenter: value.verticalCenter
        color: gauge.wrong ? Theme.colors.failure : Theme.colors.muted
        shape: gauge.hasPicture ? Icon.None : gauge.wrong ? Icon.Cross : gauge.behind ? Icon.Dots : Icon.None
        x: gauge.width - value.contentWidth - width - Theme.px(4)
    }
    Label {
        id: value

        anchors.bottom: parent.bottom
        anchors.right: parent.right
        color: gauge.wrong ? Theme.colors.failure : Theme.colors.text
        font.pixelSize: Theme.smallSize
        fontSizeMode: Text.HorizontalFit
        height: Theme.gaugeHeight
        horizontalAlignment: Text.AlignRight
        minimumPixelSize: Theme.captionSize * 0.7
        strong: true
        text: gauge.reading
        width: gauge.hasPicture ? Theme.smallSize * 6 : Math.min(natural.advanceWidth + 2, gauge.isStacked ? gauge.width - Theme.iconSize : gauge.width * 0.66)
    }
}
