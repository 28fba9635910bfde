import QtQuick
import QtQuick.Layouts
import RepLab

Window {
    id: window

    color: Theme.colors.window
    title: Session.inLesson ? qsTr("%1 – RepLab").arg(Session.guide.lessonTitle) : qsTr("RepLab")

    Binding {
        property: "windowSize"
        target: Theme
        value: Qt.size(window.width, window.height)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(12)
        spacing: Theme.px(10)

        TopBar {
            Layout.fillWidth: true

            onKeysAsked: keys.open()
        }
        ErrorBanner {
            Layout.fillWidth: true
        }
        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true

            Gallery {
                anchors.fill: parent
                visible: !Session.inLesson
            }
            Workbench {
                anchors.fill: parent
                visible: Session.inLesson
            }
        }
    }

    ExportDialog {}
    KeysDialog {
        id: keys
    }
    Notice {}
}
