pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: goals

    required property bool brief
    readonly property GoalJudge judge: Session.guide.goals
    readonly property string shortMethod: judge.runs > 1 ? qsTr("Goal, in %1 fresh runs").arg(judge.runs) : qsTr("Goal, in a fresh run")

    spacing: Theme.px(6)

    Caption {
        color: goals.judge.allMet ? Theme.colors.good : Theme.colors.muted
        text: goals.judge.allMet ? qsTr("Goal reached") : goals.brief || method.visible ? qsTr("Goal") : goals.shortMethod
        topPadding: Theme.px(5)
    }
    Stack {
        id: checks

        spacing: Theme.px(6)
        visible: !goals.brief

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
                    lineHeight: 1
                    strong: true
                    text: goal.text

                    Accessible.role: Accessible.CheckBox
                    Accessible.checked: goal.met

                    Paragraph {
                        id: reading

                        anchors.bottom: parent.bottom
                        color: Theme.colors.muted
                        font.pixelSize: Theme.smallSize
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
                    visible: goal.failingSeed >= 0 && goal.failingSeed !== Number(Session.playback.seed)

                    onClicked: Session.playSeed(goal.failingSeed)
                }
            }
        }
    }
    Paragraph {
        id: method

        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize - 1
        text: goals.judge.method
        visible: !goals.brief && goals.judge.rows.count < 3
    }
}
