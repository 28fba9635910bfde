import QtQuick
import QtQuick.Layouts
import RepLab

// A lesson's tile, or the heading above a row of them.
Item {
    id: entry

    required property bool isHeading
    required property string name
    required property string title
    required property string summary
    required property string length
    required property int number
    required property bool done
    required property bool broken
    required property string standing

    height: isHeading ? Theme.px(32) : tile.implicitHeight

    Row {
        anchors.bottom: parent.bottom
        spacing: Theme.px(12)
        visible: entry.isHeading

        Label {
            id: heading

            font.pixelSize: Theme.px(17)
            strong: true
            text: entry.title
        }
        Label {
            color: Theme.colors.muted
            height: heading.height
            text: entry.summary
        }
        Button {
            flat: true
            height: heading.height
            ink: Theme.colors.accent
            text: qsTr("Forget this folder")
            visible: entry.name !== ""

            onClicked: Session.gallery.forgetFolder(entry.name)
        }
    }
    Pressable {
        id: tile

        edge: entry.broken ? Theme.colors.failure : hovered ? Theme.colors.accent : Theme.colors.line
        fill: Theme.colors.panel
        hoverFill: Theme.colors.panel
        padding: Theme.px(12)
        radius: Theme.px(12)
        text: entry.title
        visible: !entry.isHeading
        width: entry.width

        Accessible.description: entry.summary

        onClicked: Session.documents.open(entry.name)

        contentItem: ColumnLayout {
            spacing: Theme.px(3)

            Item {
                Layout.bottomMargin: Theme.px(5)
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(150)

                LessonPreviewItem {
                    colors: Theme.colors
                    height: parent.height
                    lessonId: visible ? entry.name : ""
                    unit: Theme.unit
                    width: visible ? parent.width : 0 // so that a hidden gallery gives its pixels back
                }
            }
            Paragraph {
                color: Theme.colors.text
                font.pixelSize: Theme.px(18)
                strong: true
                text: entry.number > 0 ? qsTr("%1  %2").arg(entry.number).arg(entry.title) : entry.title
            }
            Paragraph {
                Layout.minimumHeight: Theme.textSize * 2.8 // two lines, so that tiles match
                color: entry.broken ? Theme.colors.failure : Theme.colors.body
                text: entry.summary
                verticalAlignment: Text.AlignTop
            }
            RowLayout {
                Layout.fillHeight: false

                Glyph {
                    color: Theme.colors.good
                    shape: entry.done ? Icon.Check : Icon.None
                }
                Label {
                    Layout.fillWidth: true
                    color: entry.done ? Theme.colors.good : Theme.colors.muted
                    text: entry.standing !== "" ? entry.standing + " · " + entry.length : entry.length
                }
                Label {
                    color: Theme.colors.accent
                    strong: true
                    text: entry.broken ? qsTr("See the errors") : qsTr("Start")
                }
                Glyph {
                    color: Theme.colors.accent
                    shape: Icon.Forward
                }
            }
        }
    }
}
