pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Rectangle {
    id: card

    readonly property Why why: Session.why

    border.color: Theme.colors.failure
    color: Theme.colors.well
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    visible: why.question !== ""

    Column {
        id: column

        spacing: Theme.px(3)
        width: card.width - 2 * x
        x: Theme.px(10)
        y: Theme.px(10)

        Paragraph {
            bottomPadding: Theme.px(2)
            color: Theme.colors.text
            lineHeight: 1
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
                    font.pixelSize: Theme.smallSize - 1
                    leftPadding: Math.max(Theme.smallSize * 3.9, clock.implicitWidth + Theme.px(6))
                    lineHeight: 1
                    text: moment.sentence
                }

                Label {
                    id: clock

                    color: Theme.colors.accent
                    font.pixelSize: Theme.smallSize - 1
                    font.underline: true
                    text: moment.time
                    x: moment.leftPadding
                    y: moment.topPadding + Theme.px(1)
                }
            }
        }
        Paragraph {
            bottomPadding: Theme.px(3)
            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize - 1
            lineHeight: 1
            text: card.why.rule
            topPadding: Theme.px(3)
            width: column.width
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
                width: column.width

                onClicked: card.why.tryRemedy(index)

                contentItem: Paragraph {
                    color: Theme.colors.text
                    font.pixelSize: Theme.smallSize - 1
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
