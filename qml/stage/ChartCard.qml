pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Card {
    id: card

    readonly property ChartTabs charts: Session.charts

    Flow {
        id: tabs

        width: card.width - 2 * x
        x: Theme.px(6)
        y: Theme.px(4)

        Repeater {
            model: card.charts.tabs

            Button {
                id: tab

                required property int index
                required property string modelData
                readonly property bool isCurrent: index === card.charts.current

                flat: true
                implicitHeight: Theme.px(30)
                ink: isCurrent ? Theme.colors.text : Theme.colors.muted
                text: modelData
                textSize: Theme.textSize

                Accessible.role: Accessible.PageTab
                Accessible.checked: isCurrent

                onClicked: card.charts.current = index

                Rectangle {
                    anchors.bottom: parent.bottom
                    color: Theme.colors.accent
                    height: Theme.px(2)
                    visible: tab.isCurrent
                    width: tab.availableWidth
                    x: tab.leftPadding
                }
            }
        }
    }
    Item {
        anchors.fill: parent
        anchors.margins: Theme.px(6)
        anchors.topMargin: tabs.y + tabs.height + Theme.px(2)

        ChartItem {
            id: chart

            anchors.fill: parent
            colors: Theme.colors
            playback: Session.playback
            unit: Theme.unit
            visible: !card.charts.showsLog

            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("%1 chart").arg(card.charts.tabs[card.charts.current])

            Rectangle {
                color: Theme.colors.muted
                height: chart.playhead.height
                width: chart.playhead.width
                x: chart.playhead.x
                y: chart.playhead.y
            }
        }
        LogView {
            anchors.fill: parent
            anchors.margins: Theme.px(6)
            visible: card.charts.showsLog
        }
    }
}
