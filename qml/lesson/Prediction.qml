pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: prediction

    readonly property Guide guide: Session.guide

    spacing: Theme.px(5)

    Paragraph {
        color: Theme.colors.text
        lineHeight: 1
        strong: true
        text: prediction.guide.question
        topPadding: Theme.px(4)
    }
    Stack {
        id: options

        spacing: Theme.px(4)

        Repeater {
            model: prediction.guide.options

            Pressable {
                id: option

                required property int index
                required property string modelData
                readonly property bool isPicked: index === prediction.guide.picked
                readonly property bool isAnswer: index === prediction.guide.answer

                edge: isAnswer ? Theme.colors.good : isPicked ? Theme.colors.accent : Theme.colors.line
                fill: Theme.colors.well
                horizontalPadding: Theme.px(12)
                hoverFill: prediction.guide.hidesAnswer ? Theme.colors.raised : fill
                implicitHeight: implicitContentHeight + 2 * verticalPadding
                text: modelData
                verticalPadding: Theme.px(5)
                visible: prediction.guide.hidesAnswer || isAnswer || isPicked
                width: options.width

                Accessible.role: Accessible.RadioButton
                Accessible.checked: isPicked

                onClicked: prediction.guide.pick(index)

                contentItem: RowLayout {
                    Paragraph {
                        color: prediction.guide.hidesAnswer || option.isAnswer ? Theme.colors.text : Theme.colors.muted
                        lineHeight: 1
                        text: option.text
                    }
                    Label {
                        color: Theme.colors.accent
                        font.pixelSize: Theme.smallSize
                        strong: true
                        text: qsTr("you")
                        visible: option.isPicked
                    }
                    Glyph {
                        color: Theme.colors.good
                        shape: option.isAnswer ? Icon.Check : Icon.None
                    }
                }
            }
        }
    }
    Paragraph {
        Layout.topMargin: Theme.px(2)
        lineHeight: 1
        text: prediction.guide.because
        textFormat: Text.RichText // safe_html made it
        visible: !prediction.guide.hidesAnswer && text !== ""
    }

}
