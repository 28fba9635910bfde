pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// The step's toggles as the Unreal code that they change, in two columns, and then its other controls.
Card {
    id: page

    property bool withNetwork: false
    readonly property Tuning tuning: Session.tuning
    readonly property bool hasCode: tuning.code.count > 0
    readonly property bool isSplit: hasCode && width > Theme.codeSize * 36 && (tuning.moreCode.count > 0 || tuning.others.count > 0 || (withNetwork && tuning.network.count > 0))
    // So that the two columns are about as long.
    readonly property bool othersAreUnderCode: isSplit && withNetwork && tuning.others.count > 0 && tuning.others.count + 2 <= tuning.network.count
    readonly property int room: width - 2 * scroll.margin
    readonly property int columnWidth: isSplit ? (room - columns.spacing) / 2 : room

    color: hasCode ? Theme.colors.well : "transparent"
    radius: Theme.controlRadius

    ScrollColumn {
        id: scroll

        anchors.fill: parent
        anchors.topMargin: Theme.px(4)
        margin: Theme.px(12)

        Flow {
            id: columns

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: Theme.px(page.isSplit ? 20 : 6)

            Column {
                visible: page.hasCode
                width: page.columnWidth

                Repeater {
                    model: page.tuning.code

                    CodeRow {
                        width: page.columnWidth
                    }
                }
                Column {
                    topPadding: Theme.gap
                    visible: page.othersAreUnderCode

                    Repeater {
                        model: page.othersAreUnderCode ? page.tuning.others : null

                        SettingControl {
                            width: page.columnWidth
                        }
                    }
                }
            }
            Flow {
                id: second

                readonly property int controlWidth: width > Theme.px(520) ? Math.floor((width - Theme.px(24)) / 2) : width

                width: page.columnWidth

                Column {
                    bottomPadding: Theme.gap
                    visible: page.tuning.moreCode.count > 0
                    width: second.width

                    Repeater {
                        model: page.tuning.moreCode

                        CodeRow {
                            width: second.width
                        }
                    }
                }
                Flow {
                    spacing: Theme.px(second.controlWidth < second.width ? 20 : 3)
                    width: second.width

                    Repeater {
                        model: page.othersAreUnderCode ? null : page.tuning.others

                        SettingControl {
                            width: second.controlWidth
                        }
                    }
                    Repeater {
                        model: page.withNetwork ? page.tuning.network : null

                        SettingControl {
                            width: second.controlWidth
                        }
                    }
                }
            }
        }
    }
    MoreBelow {
        backing: page.hasCode ? Theme.colors.well : Theme.colors.panel
        page: scroll
    }
}
