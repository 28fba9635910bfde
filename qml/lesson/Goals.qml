pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: goals

    readonly property GoalJudge judge: Session.guide.goals

    spacing: Theme.px(6)

    RowLayout {
        Caption {
            Layout.fillWidth: true
            color: goals.judge.allMet ? Theme.colors.good : Theme.colors.muted
            text: goals.judge.allMet ? qsTr("Goal reached") : qsTr("Goal")
        }
        Button {
            flat: true
            implicitHeight: Theme.px(22)
            ink: Theme.colors.accent
            text: goals.judge.allMet ? qsTr("Restart to see it") : qsTr("Show me")
            visible: goals.judge.allMet || Session.guide.hasSolution

            onClicked: goals.judge.allMet ? Session.restart() : Session.applySolution()
        }
    }
    Stack {
        id: checks

        spacing: Theme.px(6)

        Repeater {
            model: goals.judge.rows

            RowLayout {
                id: goal

                required property string text
                required property string shortfall
                required property bool judged
                required property bool met
                required property int failingSeed

                spacing: Theme.gap
                width: checks.width

                Glyph {
                    Layout.alignment: Qt.AlignTop
                    Layout.topMargin: Theme.px(1)
                    color: goal.met ? Theme.colors.good : Theme.colors.muted
                    shape: goal.met ? Icon.Check : goal.judged ? Icon.Ring : Icon.Dots
                }
                Paragraph {
                    color: goal.met ? Theme.colors.good : Theme.colors.text
                    bottomPadding: reading.visible ? reading.height : 0
                    text: goal.text

                    Accessible.role: Accessible.CheckBox
                    Accessible.checked: goal.met

                    Paragraph {
                        id: reading

                        anchors.bottom: parent.bottom
                        color: Theme.colors.muted
                        font.pixelSize: Theme.captionSize
                        lineHeight: 1
                        text: goal.shortfall
                        visible: text !== ""
                        width: parent.width
                    }
                }
                Button {
                    Layout.alignment: Qt.AlignTop
                    horizontalPadding: Theme.px(6)
                    implicitHeight: Theme.px(24)
                    ink: Theme.colors.accent
                    text: qsTr("Play seed %1").arg(goal.failingSeed)
                    visible: goal.failingSeed >= 0

                    onClicked: Session.playSeed(goal.failingSeed)
                }
            }
        }
    }
    Paragraph {
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize - 1
        text: goals.judge.method
    }
}
