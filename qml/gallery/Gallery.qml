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
            Layout.maximumWidth: Theme.px(1080)
            Layout.topMargin: Theme.px(70)
            spacing: Theme.px(14)

            Paragraph {
                color: Theme.colors.text
                font.pixelSize: Theme.px(44)
                font.weight: Font.Bold
                lineHeight: 1
                text: qsTr("Learn replication by breaking it")
            }
            Paragraph {
                Layout.maximumWidth: Theme.px(780)
                font.pixelSize: Theme.px(18)
                text: qsTr("A server and its clients fight over a simulated network. Change a line of Unreal code, "
                           + "drag the latency, and watch what each machine gets to see.")
            }
            Legend {
                Layout.topMargin: Theme.px(4)
                textSize: Theme.bodySize
            }
            Caption {
                Layout.topMargin: Theme.px(40)
                font.pixelSize: Theme.smallSize
                text: qsTr("Pick a lesson")
            }
            Grid {
                id: tiles

                Layout.fillWidth: true
                Layout.preferredWidth: 0
                columns: Session.gallery.count > 4 ? 3 : 2
                spacing: Theme.padding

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
        Layout.bottomMargin: Theme.gap
        color: Theme.colors.muted
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("RepLab is a model of Unreal Engine's replication, not the engine. "
                   + "It is not affiliated with Epic Games.")
    }
}
