pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// Whether the game fits: what the busiest connection needs against its budget, what uses it, and what suffers.
ColumnLayout {
    id: verdict

    readonly property BudgetJudge judge: Session.guide.budget
    readonly property list<color> tints: [Theme.colors.accent, Theme.colors.reliable, Theme.colors.cue, Theme.colors.good, Theme.colors.body]
    readonly property list<color> alarms: [Theme.colors.good, Theme.colors.reliable, Theme.colors.failure]

    opacity: judge.busy ? 0.55 : 1
    spacing: Theme.px(4)

    RowLayout {
        Label {
            Layout.fillWidth: true
            color: verdict.judge.need === "" ? Theme.colors.text : verdict.alarms[verdict.judge.severity]
            elide: Text.ElideRight
            font.pixelSize: Theme.px(20)
            font.weight: Font.Bold
            text: verdict.judge.headline
        }
        Label {
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize - 1
            text: verdict.judge.method
        }
    }
    Paragraph {
        color: Theme.colors.text
        font.pixelSize: Theme.smallSize
        lineHeight: 1
        text: verdict.judge.need + " " + verdict.judge.stale
    }
    Rectangle {
        id: bar

        Layout.bottomMargin: Theme.px(3)
        Layout.fillWidth: true
        Layout.topMargin: Theme.px(3)
        color: Theme.colors.well
        implicitHeight: Theme.px(14)

        Repeater {
            model: verdict.judge.uses

            Rectangle {
                required property int index
                required property bool isRest
                required property real start
                required property real share

                color: isRest ? Theme.colors.muted : (verdict.tints[index] ?? Theme.colors.muted)
                height: bar.height
                width: Math.max(1, share * bar.width - 1)
                x: start * bar.width
            }
        }
        Rectangle {
            border.color: Theme.colors.text
            border.width: Theme.px(2)
            color: "transparent"
            height: bar.height + 2 * Theme.px(3)
            visible: verdict.judge.uses.count > 0
            width: verdict.judge.budgetShare * bar.width
            y: -Theme.px(3)

            Label {
                anchors.right: parent.right
                anchors.rightMargin: Theme.px(2)
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.colors.inverse
                font.pixelSize: Theme.smallSize - 2
                font.weight: Font.Bold
                leftPadding: Theme.px(4)
                rightPadding: Theme.px(3)
                text: qsTr("Budget")
                visible: width < parent.width

                Rectangle {
                    anchors.fill: parent
                    color: Theme.colors.text
                    z: -1
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        Repeater {
            model: verdict.judge.uses

            Item {
                id: use

                required property int index
                required property bool isRest
                required property string name
                required property string amount

                height: figure.height + Theme.px(1)
                width: Math.floor(bar.width / Math.max(1, Math.min(3, Math.floor(bar.width / Theme.px(235)))))

                Rectangle {
                    id: swatch

                    anchors.verticalCenter: figure.verticalCenter
                    color: use.isRest ? Theme.colors.muted : (verdict.tints[use.index] ?? Theme.colors.muted)
                    height: Theme.px(10)
                    width: height
                }
                Label {
                    elide: Text.ElideMiddle
                    font.pixelSize: Theme.smallSize
                    text: use.name
                    width: figure.x - x - Theme.px(4)
                    x: swatch.width + Theme.px(6)
                }
                Label {
                    id: figure

                    color: Theme.colors.text
                    font.pixelSize: Theme.smallSize
                    text: use.amount
                    x: use.width - width - Theme.px(14)
                }
            }
        }
    }
}
