pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

// The step's own controls. All the others open in its place.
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

            StepControls {}
            SettingGroup {
                caption: qsTr("Also changed")
                rows: Session.tuning.elsewhere
            }
            ClientTiles {}
            MakeTrouble {}
        }
        AllSettings {
            visible: panel.showsAll
        }
        GridLayout {
            Layout.fillHeight: false
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            columnSpacing: Theme.gap
            columns: 2
            rowSpacing: Theme.gap

            Button {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                edge: Theme.colors.line
                flat: true
                glyph: panel.showsAll ? Icon.Back : Icon.Search
                ink: Theme.colors.accent
                text: panel.showsAll ? qsTr("Main controls") : qsTr("All settings")

                onClicked: panel.showsAll = !panel.showsAll
            }
            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: qsTr("Restart")

                onClicked: Session.restart()
            }
            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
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
