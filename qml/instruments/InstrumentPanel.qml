pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// The instruments that are not charts. The list of all settings opens in their place.
Card {
    id: panel

    property bool showsAll: false

    ColumnLayout {
        anchors.bottomMargin: Theme.px(14)
        anchors.fill: parent
        anchors.topMargin: Theme.px(10)
        spacing: Theme.gap

        ScrollColumn {
            Layout.fillHeight: true
            Layout.fillWidth: true
            spacing: Theme.px(16)
            visible: !panel.showsAll

            RowLayout {
                spacing: Theme.px(5)

                Button {
                    Layout.fillWidth: true
                    horizontalPadding: Theme.gap
                    primary: Session.playback.comparing
                    text: primary ? qsTr("Stop comparing") : qsTr("Compare A/B")

                    onClicked: Session.playback.comparing = !Session.playback.comparing
                }
                Button {
                    horizontalPadding: Theme.gap
                    text: Session.sweeper.running ? qsTr("%1 %").arg(Math.round(100 * Session.sweeper.progress)) : qsTr("Sweep")

                    onClicked: Session.sweeper.open()
                }
                Button {
                    Layout.minimumWidth: implicitWidth + 1
                    horizontalPadding: Theme.gap
                    text: qsTr("Console")

                    onClicked: Session.commandLine.toggle()
                }
            }
            NetworkControls {}
            SettingGroup {
                caption: qsTr("Also changed")
                rows: Session.tuning.elsewhere
            }
            ClientTiles {}
            Gauges {}
            MakeTrouble {}
        }
        AllSettings {
            visible: panel.showsAll
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            spacing: Theme.gap

            Button {
                Layout.fillWidth: true
                edge: Theme.colors.line
                flat: true
                glyph: panel.showsAll ? Icon.Back : Icon.Search
                ink: Theme.colors.accent
                text: panel.showsAll ? qsTr("Back to the instruments") : qsTr("All settings")

                onClicked: panel.showsAll = !panel.showsAll
            }
            Button {
                text: Session.guide.stepCount > 1 ? qsTr("Reset step") : qsTr("Reset")

                onClicked: Session.resetStep()
            }
        }
    }

    Connections {
        function onStepChanged(): void {
            panel.showsAll = false;
        }

        target: Session.guide
    }
}
