import QtQuick
import QtQuick.Layouts
import RepLab

Pressable {
    id: tile

    required property int index
    required property string lessonId
    required property string title
    required property string summary
    required property string length
    required property bool done

    edge: hovered ? Theme.colors.accent : Theme.colors.line
    fill: Theme.colors.panel
    hoverFill: Theme.colors.panel
    padding: Theme.px(14)
    radius: Theme.px(12)
    text: title

    Accessible.description: summary

    onClicked: Session.openLesson(lessonId)

    contentItem: ColumnLayout {
        spacing: Theme.px(3)

        LessonPreviewItem {
            Layout.bottomMargin: Theme.px(5)
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(96)
            colors: Theme.colors
            lessonId: tile.lessonId
            unit: Theme.unit
        }
        Paragraph {
            color: Theme.colors.text
            font.pixelSize: Theme.px(18)
            strong: true
            text: qsTr("%1  %2").arg(tile.index + 1).arg(tile.title)
        }
        Paragraph {
            Layout.minimumHeight: Theme.textSize * 2.8 // two lines, so that tiles match
            text: tile.summary
            verticalAlignment: Text.AlignTop
        }
        RowLayout {
            Layout.fillHeight: false

            Glyph {
                color: Theme.colors.good
                shape: tile.done ? Icon.Check : Icon.None
            }
            Label {
                Layout.fillWidth: true
                color: tile.done ? Theme.colors.good : Theme.colors.muted
                text: tile.done ? qsTr("Done · %1").arg(tile.length) : tile.length
            }
            Label {
                color: Theme.colors.accent
                strong: true
                text: qsTr("Start")
            }
            Glyph {
                color: Theme.colors.accent
                shape: Icon.Forward
            }
        }
    }
}
