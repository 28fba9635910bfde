pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    id: gallery

    readonly property int shelf: Session.gallery.shelf

    ScrollColumn {
        Layout.fillHeight: true
        Layout.fillWidth: true

        ColumnLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: Theme.px(1440)
            spacing: Theme.px(6)

            RowLayout {
                // Not wrapped: Qt 6.4 can leave it placed for the height that it had before the window had a width.
                Label {
                    Layout.fillWidth: true
                    font.pixelSize: Theme.px(34)
                    font.weight: Font.Bold
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(20)
                    text: gallery.shelf === GalleryModel.Tickets ? qsTr("Nobody has explained these") : gallery.shelf === GalleryModel.Courses ? qsTr("Ready to teach") : qsTr("Learn replication by breaking it")
                }
                Row {
                    spacing: Theme.gap

                    Button {
                        anchors.verticalCenter: parent.verticalCenter
                        fill: Theme.bareButton
                        text: qsTr("%1 · Clear").arg(Session.gallery.progress)
                        visible: Session.gallery.progress !== ""

                        Accessible.description: qsTr("Clears the progress, for the next learner")

                        onClicked: Session.gallery.clearProgress()
                    }
                    Button {
                        anchors.verticalCenter: parent.verticalCenter
                        fill: Theme.bareButton
                        text: qsTr("Progress cleared · Undo")
                        visible: Session.gallery.wasCleared

                        onClicked: Session.gallery.undoClear()
                    }
                    Repeater {
                        model: Session.gallery.freePlay

                        Button {
                            required property string name
                            required property string title
                            required property string summary

                            horizontalPadding: Theme.px(22)
                            implicitHeight: Theme.px(40)
                            primary: true
                            text: title
                            textSize: Theme.bodySize
                            trailingGlyph: Icon.Forward

                            Accessible.description: summary

                            onClicked: Session.documents.open(name)
                        }
                    }
                }
            }
            Paragraph {
                font.pixelSize: Theme.px(17)
                text: gallery.shelf === GalleryModel.Tickets ? qsTr("Each ticket is a player's report and some code that looks right. Play the network until the bug shows, then fix it so that no network can break it.")
                    : gallery.shelf === GalleryModel.Courses ? qsTr("A course is a timed path through chosen steps and tickets. Follow one on your own laptop, or present it with a clicker.")
                    : qsTr("A server and its clients fight over a simulated network. Change a line of Unreal code, drag the latency, and watch what each machine gets to see.")
            }
            Row {
                Layout.topMargin: Theme.px(4)
                spacing: Theme.px(24)

                Segments {
                    buttonHeight: Theme.px(34)
                    current: gallery.shelf
                    options: [qsTr("Lessons"), qsTr("Tickets"), qsTr("Courses")]
                    sharedWidth: Theme.px(400)

                    onPicked: option => { Session.gallery.shelf = option; }
                }
                Button {
                    fill: Theme.bareButton
                    implicitHeight: Theme.px(34)
                    text: qsTr("Type a share code…")

                    onClicked: Session.sharing.show()
                }
                Button {
                    fill: Theme.bareButton
                    implicitHeight: Theme.px(34)
                    text: qsTr("Leave “%1”").arg(Session.agenda.courseTitle)
                    visible: Session.agenda.isOpen

                    onClicked: Session.agenda.close()
                }
            }
            Flow {
                id: tiles

                Layout.bottomMargin: Theme.padding
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                spacing: Theme.px(12)
                topPadding: gallery.shelf === GalleryModel.Courses ? Theme.gap : 0

                Repeater {
                    model: Session.gallery.cards

                    GalleryEntry {
                        visible: gallery.shelf !== GalleryModel.Courses
                        width: isHeading ? tiles.width : Math.floor((tiles.width + tiles.spacing) / 4) - tiles.spacing
                    }
                }
                Repeater {
                    model: Session.gallery.courses

                    CourseTile {
                        visible: gallery.shelf === GalleryModel.Courses
                        width: Math.floor((tiles.width + tiles.spacing) / 3) - tiles.spacing
                    }
                }
            }
        }
    }
    Paragraph {
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("RepLab is a model of Unreal Engine's replication, not the engine. "
                   + "It is not affiliated with Epic Games.")
    }
}
