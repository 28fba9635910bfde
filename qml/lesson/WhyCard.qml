pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Rectangle {
    id: card

    readonly property Why why: Session.why

    border.color: Theme.colors.failure
    color: Theme.colors.well
    radius: Theme.radius
    visible: why.question !== ""

    ScrollColumn {
        id: story

        height: card.height - 2 * y
        width: Math.round(card.width * 0.62)
        y: Theme.gap

        Stack {
            id: column

            spacing: Theme.px(3)

            Paragraph {
                bottomPadding: Theme.px(2)
                color: Theme.colors.text
                lineHeight: 1
                font.pixelSize: Theme.px(17)
                strong: true
                text: card.why.question
                width: column.width - Theme.px(20)
            }
            Repeater {
                model: card.why.moments

                Pressable {
                    id: moment

                    required property int index
                    required property string time
                    required property string sentence

                    fill: "transparent"
                    implicitHeight: implicitContentHeight + Theme.px(2)
                    text: sentence
                    width: column.width

                    onClicked: card.why.goToMoment(index)

                    contentItem: Paragraph {
                        font.pixelSize: Theme.smallSize
                        leftPadding: Math.max(Theme.smallSize * 3.9, clock.implicitWidth + Theme.px(6))
                        lineHeight: 1
                        text: moment.sentence
                    }

                    Label {
                        id: clock

                        color: Theme.colors.accent
                        font.pixelSize: Theme.smallSize
                        font.underline: true
                        text: moment.time
                        x: moment.leftPadding
                        y: moment.topPadding + Theme.px(1)
                    }
                }
            }
        }
    }
    MoreBelow {
        page: story
    }
    Column {
        id: advice

        spacing: Theme.px(5)
        width: card.width - x - Theme.px(12)
        x: story.width
        y: Theme.px(30)

        Paragraph {
            bottomPadding: Theme.px(3)
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            lineHeight: 1
            text: card.why.rule
            topPadding: Theme.px(3)
            width: advice.width
        }
        Paragraph {
            color: Theme.colors.muted
            font.italic: true
            font.pixelSize: Theme.smallSize
            lineHeight: 1
            text: card.why.trialNote
            visible: text !== ""
            width: advice.width
        }
        Repeater {
            model: card.why.remedies

            Pressable {
                id: remedy

                required property int index
                required property string modelData

                fill: Theme.colors.raised
                horizontalPadding: Theme.px(4)
                implicitHeight: implicitContentHeight + Theme.px(10)
                text: modelData
                width: advice.width

                onClicked: card.why.tryRemedy(index)

                contentItem: Paragraph {
                    color: Theme.colors.text
                    font.pixelSize: Theme.smallSize
                    horizontalAlignment: Text.AlignHCenter
                    lineHeight: 1
                    strong: true
                    text: remedy.text
                }
            }
        }
    }
    IconButton {
        anchors.margins: Theme.px(4)
        anchors.right: parent.right
        anchors.top: parent.top
        flat: true
        glyph: Icon.Cross
        implicitHeight: Theme.px(24)
        ink: Theme.colors.muted
        scale: 0.85
        text: qsTr("Close")

        onClicked: card.why.close()
    }
}
