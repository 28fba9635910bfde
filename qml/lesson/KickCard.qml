pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

Rectangle {
    id: card

    readonly property KickReport report: Session.kickReport

    border.color: Theme.colors.failure
    color: Theme.colors.well
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    visible: report.title !== ""

    ColumnLayout {
        id: column

        spacing: Theme.px(5)
        width: card.width - 2 * x
        x: Theme.px(12)
        y: Theme.px(12)

        Label {
            Layout.fillWidth: true
            font.pixelSize: Theme.bodySize
            strong: true
            text: card.report.title
        }
        Stack {
            id: story

            spacing: Theme.px(5)

            Repeater {
                model: card.report.moments

                RowLayout {
                    id: moment

                    required property string time
                    required property string sentence

                    spacing: Theme.gap
                    width: story.width

                    Label {
                        Layout.alignment: Qt.AlignBaseline
                        code: true
                        color: Theme.colors.accent
                        font.pixelSize: Theme.smallSize - 1
                        text: moment.time
                    }
                    Paragraph {
                        Layout.alignment: Qt.AlignBaseline
                        font.pixelSize: Theme.smallSize
                        lineHeight: 1
                        text: moment.sentence
                    }
                }
            }
        }
        Bar {
            Layout.fillWidth: true
            Layout.topMargin: Theme.px(4)
            color: Theme.colors.muted
            implicitHeight: Theme.gap
            share: card.report.largestShare
            tint: Theme.colors.reliable
            visible: card.report.contents !== ""
        }
        Paragraph {
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: card.report.contents
            visible: text !== ""
        }
    }
}
