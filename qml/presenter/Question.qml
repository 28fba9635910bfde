pragma ComponentBehavior: Bound
import QtQuick
import RepLab

// What the room is asked: the step's goals and its prediction, and at the end the rule to take away.
Card {
    id: card

    readonly property Guide guide: Session.guide
    readonly property bool asks: guide.question !== "" && !Session.presenter.hasFixToShow // it is about what comes next
    readonly property bool showsTakeaway: guide.takeaway !== "" && guide.goals.allMet

    height: column.height + 2 * column.y
    visible: asks || guide.goals.rows.count > 0 || showsTakeaway

    Column {
        id: column

        spacing: Theme.px(6)
        width: card.width - 2 * x
        x: Theme.px(12)
        y: Theme.px(9)

        Flow {
            spacing: Theme.padding
            visible: card.guide.goals.rows.count > 0
            width: column.width

            Label {
                color: Theme.colors.muted
                font.pixelSize: Theme.bodySize
                strong: true
                text: qsTr("Goal")
            }

            Repeater {
                model: card.guide.goals.rows

                Row {
                    id: goal

                    required property string text
                    required property bool judged
                    required property bool met

                    spacing: Theme.px(6)

                    Glyph {
                        anchors.verticalCenter: parent.verticalCenter
                        color: words.color
                        shape: goal.met ? Icon.Check : goal.judged ? Icon.Ring : Icon.Dots
                    }
                    Label {
                        id: words

                        color: goal.met ? Theme.colors.good : Theme.colors.text
                        font.pixelSize: Theme.bodySize
                        text: goal.text
                    }
                }
            }
        }
        Paragraph {
            color: Theme.colors.text
            font.pixelSize: Theme.px(19)
            lineHeight: 1
            strong: true
            text: card.guide.question
            visible: card.asks
            width: column.width
        }
        Flow {
            spacing: Theme.px(6)
            visible: card.asks
            width: column.width

            Repeater {
                model: card.guide.options

                Button {
                    required property int index
                    required property string modelData

                    edge: index === card.guide.picked ? Theme.colors.accent : Theme.colors.line
                    fill: primary ? tint : Theme.colors.well
                    glyph: primary ? Icon.Check : Icon.None
                    ink: primary ? Theme.colors.inverse : card.guide.hidesAnswer ? Theme.colors.text : Theme.colors.muted
                    primary: index === card.guide.answer
                    text: modelData
                    textSize: Theme.bodySize
                    tint: Theme.colors.good

                    onClicked: card.guide.pick(index)
                }
            }
        }
        Paragraph {
            font.pixelSize: Theme.bodySize
            lineHeight: 1
            text: card.guide.because
            textFormat: Text.RichText // safe_html made it
            visible: !card.guide.hidesAnswer && text !== ""
            width: column.width
        }
        Paragraph {
            color: Theme.colors.accent
            font.pixelSize: Theme.px(18)
            lineHeight: 1
            text: card.guide.takeaway
            textFormat: Text.RichText // safe_html made it
            visible: card.showsTakeaway
            width: column.width
        }
    }
}
