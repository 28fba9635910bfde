pragma Singleton
import QtQuick
import RepLab

// Every colour and size of the window. Sizes are given for 1600×900 and scaled from there.
QtObject {
    id: theme

    property size windowSize: Qt.size(1600, 900)
    readonly property real unit: Math.max(0.8, Math.min(windowSize.width / 1600, windowSize.height / 900, 2.4))

    readonly property colors colors: Appearance.colors
    readonly property color bareButton: Appearance.dark ? colors.raised : colors.panel // a button outside any card
    readonly property color scrim: Qt.rgba(0, 0, 0, Appearance.dark ? 0.6 : 0.35)

    readonly property int gap: px(8)
    readonly property int padding: px(16)
    readonly property int radius: px(8)
    readonly property int controlRadius: px(6)
    readonly property int controlHeight: px(32)
    readonly property int gaugeHeight: px(23)
    readonly property int iconSize: px(16)

    readonly property string textFamily: "Inter"
    readonly property string codeFamily: "JetBrains Mono"
    readonly property int captionSize: Math.max(10, px(11))
    readonly property int smallSize: Math.max(11, px(13))
    readonly property int textSize: Math.max(12, px(14))
    readonly property int bodySize: Math.max(13, px(15))
    readonly property int headingSize: px(21)

    function px(size: real): int {
        return Math.round(size * theme.unit);
    }
}
