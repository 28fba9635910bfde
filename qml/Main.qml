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
        Gallery {
            Layout.fillHeight: true
            Layout.fillWidth: true
            visible: !Session.inLesson
        }
        RowLayout {
            spacing: Theme.px(10)
            visible: Session.inLesson

            LessonPanel {
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.px(312)
            }
            Stage {
                Layout.fillHeight: true
                Layout.fillWidth: true
            }
            TuningPanel {
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.px(304)
            }
        }
        Transport {
            Layout.fillWidth: true
            visible: Session.inLesson
        }
    }

    ExportDialog {}
    KeysDialog {
        id: keys
    }
    Notice {}
}
