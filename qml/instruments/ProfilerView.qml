pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Item {
    id: table

    readonly property Profiler profiler: Session.profiler
    readonly property int nameWidth: Theme.smallSize * 19
    readonly property int figureWidth: Theme.smallSize * 5.6
    readonly property bool showsTotals: !Theme.presenting
    readonly property bool showsFates: width > nameWidth + (showsTotals ? 5 : 3) * figureWidth + Theme.smallSize * 8
    readonly property int rowHeight: Theme.px(21)

    Row {
        id: head

        Repeater {
            model: table.profiler.columns

            Pressable {
                id: column

                required property int index
                required property string modelData
                readonly property bool isSorted: index === table.profiler.sortedBy
                readonly property bool isFigure: index > 0 && index < 6

                fill: "transparent"
                implicitHeight: table.rowHeight
                leftPadding: isFigure ? 0 : index === 0 ? Theme.gap : Theme.padding
                text: modelData
                visible: index === 6 ? table.showsFates : table.showsTotals || (index !== 1 && index !== 3)
                width: index === 0 ? table.nameWidth : isFigure ? table.figureWidth : Theme.px(90)

                onClicked: table.profiler.sortBy(index)

                contentItem: Caption {
                    color: column.isSorted ? Theme.colors.accent : Theme.colors.muted
                    font.capitalization: Font.MixedCase
                    font.pixelSize: Theme.smallSize - 1
                    horizontalAlignment: column.isFigure ? Text.AlignRight : Text.AlignLeft
                    text: column.isSorted ? (table.profiler.reversed ? "↑ " : "↓ ") + column.text : column.text
                }
            }
        }
    }
    ScrollList {
        anchors.fill: parent
        anchors.topMargin: head.height
        model: table.profiler.rows

        delegate: Item {
            id: row

            required property string name
            required property int shape
            required property int ink
            required property list<string> figures
            required property real share
            required property string fates

            height: table.rowHeight
            width: table.width

            Rectangle {
                color: Theme.colors.raised
                height: row.height - 2
                radius: Theme.px(3)
                width: row.width * row.share
                y: 1
            }
            Glyph {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.colors.ofInk(row.ink)
                scale: 0.8
                shape: row.shape
                x: Theme.px(4)
            }
            Row {
                Label {
                    code: true
                    font.pixelSize: Theme.smallSize - 1
                    height: row.height
                    leftPadding: Theme.px(24)
                    text: row.name
                    width: table.nameWidth
                }
                Repeater {
                    model: 5

                    Label {
                        required property int index

                        code: true
                        font.pixelSize: Theme.smallSize - 1
                        height: row.height
                        horizontalAlignment: Text.AlignRight
                        text: row.figures[index]
                        visible: table.showsTotals || (index !== 0 && index !== 2)
                        width: table.figureWidth
                    }
                }
                Label {
                    color: Theme.colors.muted
                    font.pixelSize: Theme.smallSize - 1
                    fontSizeMode: Text.HorizontalFit
                    height: row.height
                    leftPadding: Theme.padding
                    minimumPixelSize: Theme.captionSize
                    text: row.fates
                    visible: table.showsFates
                    width: row.width - x - Theme.px(10)
                }
            }
        }
    }
}
