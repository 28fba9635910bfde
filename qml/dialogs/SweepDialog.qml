pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property Sweeper sweeper: Session.sweeper

    cardWidth: Theme.px(1240)
    sheet: sweeper
    title: qsTr("Sweep")

    RowLayout {
        spacing: Theme.px(20)

        Card {
            Layout.preferredHeight: Theme.px(580)
            Layout.preferredWidth: Theme.px(856)
            color: Theme.colors.well

            SweepItem {
                anchors.fill: parent
                colors: Theme.colors
                sweeper: dialog.sweeper
                unit: Theme.unit

                Accessible.role: Accessible.Chart
                Accessible.name: qsTr("Sweep results")
            }
            Paragraph {
                anchors.centerIn: parent
                color: Theme.colors.muted
                font.pixelSize: Theme.bodySize
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("One run is an anecdote. A sweep plays the fight again for each value and many seeds.\n"
                           + "One setting gives a line or bars, and two give a heat map.")
                visible: dialog.sweeper.status === ""
                width: parent.width * 0.8
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.px(12)

            FormRow {
                title: qsTr("This lesson's own")
                visible: dialog.sweeper.ready.length > 0

                Stack {
                    id: ready

                    spacing: Theme.px(5)

                    Repeater {
                        model: dialog.sweeper.ready

                        Button {
                            required property int index
                            required property string modelData

                            glyph: Icon.Play
                            horizontalPadding: Theme.px(4)
                            ink: Theme.colors.accent
                            text: modelData
                            width: ready.width

                            onClicked: dialog.sweeper.startReady(index)
                        }
                    }
                }
            }
            SweptSetting { axis: 0; setting: dialog.sweeper.first; title: qsTr("Vary"); values: dialog.sweeper.firstValues; onTyped: text => { dialog.sweeper.firstValues = text; } }
            SweptSetting { axis: 1; setting: dialog.sweeper.second; title: qsTr("And vary"); values: dialog.sweeper.secondValues; onTyped: text => { dialog.sweeper.secondValues = text; } }
            FormRow {
                title: qsTr("Measure")

                FormPicker {
                    current: dialog.sweeper.metric
                    name: qsTr("Metric")
                    options: dialog.sweeper.metrics

                    onPicked: option => { dialog.sweeper.metric = option; }
                }
            }
            FormChoice {
                Layout.topMargin: -Theme.px(6)
                current: dialog.sweeper.summary
                options: dialog.sweeper.summaries

                onPicked: option => { dialog.sweeper.summary = option; }
            }
            FormRow {
                title: qsTr("Seeds, and the length of a run")

                FormField { name: qsTr("Seeds"); value: dialog.sweeper.seeds; onFinished: text => { dialog.sweeper.seeds = text; } }
                FormField { name: qsTr("Each run"); value: dialog.sweeper.duration; onFinished: text => { dialog.sweeper.duration = text; } }
            }
            Complaint {
                text: dialog.sweeper.error
            }
        }
    }
    RowLayout {
        spacing: Theme.gap

        Bar {
            Layout.preferredWidth: Theme.px(320)
            share: dialog.sweeper.progress
            tint: Theme.colors.accent
            visible: dialog.sweeper.running
        }
        Paragraph {
            text: dialog.sweeper.status
        }
        Button {
            enabled: dialog.sweeper.isWhole
            text: qsTr("Export…")

            onClicked: dialog.sweeper.exportFigure()
        }
        Button {
            implicitWidth: Theme.px(230)
            primary: !dialog.sweeper.running
            text: dialog.sweeper.running ? qsTr("Cancel") : qsTr("Run with my settings")

            onClicked: dialog.sweeper.running ? dialog.sweeper.cancel() : dialog.sweeper.start()
        }
    }
}
