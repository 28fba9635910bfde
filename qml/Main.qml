import QtQuick
import QtQuick.Layouts
import RepLab

Window {
    id: window

    readonly property Documents documents: Session.documents

    color: Theme.colors.window
    title: Session.inLesson ? qsTr("%1 – RepLab").arg(Session.guide.lessonTitle) : qsTr("RepLab")

    Binding {
        property: "windowSize"
        target: Theme
        value: Qt.size(window.width, window.height)
    }
    Binding {
        property: "pixelRatio"
        target: Theme
        value: window.Screen.devicePixelRatio
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(Theme.presenting ? 8 : 12)
        spacing: Theme.px(10)

        TopBar {
            Layout.fillWidth: true
            visible: !Theme.presenting && !(Theme.presentsDialog && Session.inLesson) && !Session.views.stageOnly
        }
        Banner {
            text: window.documents.error
            tint: Theme.colors.failure

            onDismissed: window.documents.error = ""
        }
        Banner {
            text: Session.inLesson && !Theme.presenting && !Session.views.stageOnly ? window.documents.warning : ""
            tint: Theme.colors.reliable

            onDismissed: window.documents.warning = ""
        }
        Banner {
            action: qsTr("Restore the run")
            text: Theme.presenting ? "" : window.documents.offer
            tint: Theme.colors.accent

            onAccepted: window.documents.acceptOffer()
            onDismissed: window.documents.offer = ""
        }
        Banner {
            action: Session.hunts.hasBroken ? qsTr("Why?") : ""
            isProse: true
            text: Session.inLesson ? Session.hunts.finding : ""
            tint: Session.hunts.hasBroken ? Theme.colors.failure : Theme.colors.good

            onAccepted: Session.hunts.askWhy()
            onDismissed: Session.hunts.finding = ""
        }
        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true

            // Its pictures are runs of every lesson, so it is built only once it is first seen.
            Loader {
                id: gallery

                active: false
                anchors.fill: parent
                visible: !Session.inLesson && !Session.agenda.showsPage

                sourceComponent: Gallery {}

                Binding {
                    property: "active"
                    restoreMode: Binding.RestoreNone
                    target: gallery
                    value: true
                    when: window.visible && gallery.visible
                }
            }
            Loader {
                active: !Session.presenter.active || Session.views.stageOnly
                anchors.fill: parent
                visible: Session.inLesson

                sourceComponent: Workbench {}
            }
            Loader {
                active: Theme.presenting && !Session.views.stageOnly
                anchors.fill: parent

                sourceComponent: PresenterView {}
            }
        }
    }

    DropTarget {}
    SheetLoader {
        sheet: Session.sweeper

        sourceComponent: SweepDialog {}
    }
    SheetLoader {
        sheet: Session.exporter

        sourceComponent: ExportDialog {}
    }
    SheetLoader {
        sheet: Session.clipper

        sourceComponent: ClipDialog {}
    }
    SheetLoader {
        sheet: Session.unrealSettings

        sourceComponent: UnrealDialog {}
    }
    SheetLoader {
        sheet: Session.keys

        sourceComponent: KeysDialog {}
    }
    SheetLoader {
        sheet: Session.recap

        sourceComponent: RecapDialog {}
    }
    SheetLoader {
        sheet: Session.sharing

        sourceComponent: ShareDialog {}
    }
    Notice {}
    BlankScreen {}
}
