pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    ScrollColumn {
        Layout.fillHeight: true
        Layout.fillWidth: true

        ColumnLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: Theme.px(1440)
            spacing: Theme.px(6)

            Paragraph {
                color: Theme.colors.text
                font.pixelSize: Theme.px(34)
                font.weight: Font.Bold
                lineHeight: 1
                text: qsTr("Learn replication by breaking it")

                Row {
                    anchors.right: parent.right
                    spacing: Theme.gap
                    y: Theme.px(22)

                    Repeater {
                        model: Session.freePlay

                        Button {
                            required property string lessonId
                            required property string title
                            required property string summary

                            horizontalPadding: Theme.px(22)
                            implicitHeight: Theme.px(40)
                            primary: true
                            text: title
                            textSize: Theme.bodySize
                            trailingGlyph: Icon.Forward

                            Accessible.description: summary

                            onClicked: Session.openLesson(lessonId)
                        }
                    }
                }
            }
            Paragraph {
                font.pixelSize: Theme.px(17)
                text: qsTr("A server and its clients fight over a simulated network. Change a line of Unreal code, "
                           + "drag the latency, and watch what each machine gets to see.")
            }
            Grid {
                id: tiles

                Layout.fillWidth: true
                Layout.preferredWidth: 0
                Layout.topMargin: Theme.padding
                columns: 4
                spacing: Theme.px(14)

                Repeater {
                    model: Session.gallery

                    LessonTile {
                        width: Math.floor((tiles.width + tiles.spacing) / tiles.columns) - tiles.spacing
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
