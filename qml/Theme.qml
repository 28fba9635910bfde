pragma Singleton
import QtQuick
import RepLab

// Every colour and size of the window. Sizes are given for 1600×900 and scaled from there.
QtObject {
    id: theme

    property size windowSize: Qt.size(1600, 900)
    property real pixelRatio: 1
    // On a scaled display a smaller size is still legible.
    readonly property real least: 1 / Math.min(pixelRatio, 1.5)
    readonly property bool presenting: Session.presenter.active && (Session.inLesson || Session.agenda.showsPage) && !Session.hasDialog
    readonly property bool presentsDialog: Session.presenter.active && Session.hasDialog

    // When presenting, the smallest text is 24 pixels at 1080p. A dialog keeps its size then, and has larger text.
    readonly property real unit: Session.views.stageOnly ? Math.min(windowSize.width / 1250, windowSize.height / 480)
        : presenting ? Math.max(0.9 * least, Math.min(windowSize.width / 1060, windowSize.height / 675))
        : presentsDialog ? Math.max(0.8 * least, Math.min(windowSize.width / 1270, windowSize.height / 750))
        : Math.max(0.8 * least, Math.min(windowSize.width / 1600, windowSize.height / 900, 2.4))
    // For painted items, whose smallest text is 12 units on the stage and 13 in a chart.
    readonly property real stageUnit: presenting ? unit * 15 / 12 : unit
    readonly property real chartUnit: presenting ? unit * 15 / 13 : unit

    readonly property colors colors: Appearance.colors
    readonly property color bareButton: Appearance.dark ? colors.raised : colors.panel // a button outside any card
    readonly property color scrim: Qt.rgba(0, 0, 0, Appearance.dark ? 0.6 : 0.35)

    readonly property int gap: px(8)
    readonly property int padding: px(16)
    readonly property int radius: px(8)
    readonly property int controlRadius: px(6)
    readonly property int controlHeight: px(32)
    readonly property int iconSize: px(16)

    readonly property string textFamily: "Inter"
    readonly property string codeFamily: "JetBrains Mono"
    readonly property int captionSize: presenting ? px(15) : presentsDialog ? px(16.7) : Math.max(10 * least, px(11))
    readonly property int smallSize: presenting ? px(15) + 1 : presentsDialog ? px(16.7) + 1 : Math.max(11 * least, px(13))
    readonly property int textSize: presenting ? px(15) : presentsDialog ? px(16.7) : Math.max(12 * least, px(14))
    readonly property int bodySize: presenting || presentsDialog ? px(17) : Math.max(12 * least, px(15))
    readonly property int codeSize: presenting ? px(15) : Math.max(11 * least, px(13.5))
    readonly property int headingSize: px(21)

    function px(size: real): int {
        return Math.round(size * theme.unit);
    }
}
