pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RepLab

Button {
    id: button

    component Entry: Pressable {
        id: entry

        property string keys: ""

        fill: "transparent"
        horizontalPadding: Theme.px(10)
        width: parent.width

        contentItem: Label {
            text: entry.text

            Label {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.colors.muted
                font.pixelSize: Theme.smallSize
                text: entry.keys
            }
        }

        onClicked: menu.close()
    }

    fill: Theme.bareButton
    text: qsTr("File")
    trailingGlyph: Icon.Down

    onClicked: menu.visible = !menu.visible

    T.Popup {
        id: menu

        closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
        focus: true
        height: entries.height + 2 * padding
        margins: Theme.gap
        padding: Theme.px(5)
        width: Theme.px(300)
        y: button.height + Theme.px(4)

        background: Card {
            border.color: Theme.colors.line
        }

        Column {
            id: entries

            width: menu.availableWidth

            Entry { text: qsTr("Open…"); keys: qsTr("Ctrl+O"); onClicked: Session.documents.askForFile() }
            Entry { text: qsTr("Share codes…"); keys: qsTr("Ctrl+K"); onClicked: Session.sharing.show() }
            Entry { text: qsTr("Save a handout…"); onClicked: Session.notebook.askWhereToSaveHandout("") }
            Entry { text: qsTr("Open a folder of lessons…"); onClicked: Session.documents.askForFolder() }
            Entry { text: qsTr("New lesson from the template…"); onClicked: Session.documents.askWhereToStartLesson() }
            Entry { text: qsTr("New actor: empty"); onClicked: Session.documents.newActor("empty") }
            Entry { text: qsTr("New actor: a door with RepNotify"); onClicked: Session.documents.newActor("door") }
            Entry { text: qsTr("New actor: a pawn with RPCs"); onClicked: Session.documents.newActor("pawn") }
            Entry { text: qsTr("New actor: a Blueprint lamp"); onClicked: Session.documents.newActor("lamp") }
            Entry { text: qsTr("Export progress…"); onClicked: Session.tickets.askWhereToExport() }
            Entry { text: qsTr("Import progress…"); onClicked: Session.tickets.askWhatToImport() }
            Entry { text: qsTr("Reduce motion"); keys: Session.views.reducedMotion ? qsTr("On") : qsTr("Off"); onClicked: Session.views.reducedMotion = !Session.views.reducedMotion }
            Column {
                visible: Session.inLesson
                width: entries.width

                Entry { text: qsTr("Save as lesson…"); onClicked: Session.documents.askWhereToSaveLesson() }
                Entry { text: qsTr("Save run…"); keys: qsTr("Ctrl+S"); onClicked: Session.documents.askWhereToSaveRun() }
                Entry { text: qsTr("Record a clip…"); onClicked: Session.recordClip(Appearance.dark) }
                Entry { text: qsTr("Import Unreal settings…"); onClicked: Session.unrealSettings.open() }
                Entry { text: qsTr("Copy as Unreal settings"); onClicked: Session.unrealSettings.copyPresent() }
            }
        }
    }
}
