pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    spacing: Theme.gap

    Caption {
        text: qsTr("Make trouble · %1").arg(Session.views.focusName)
    }
    Grid {
        id: buttons

        Layout.fillWidth: true
        Layout.preferredWidth: 0
        columns: 3
        spacing: Theme.px(5)

        Repeater {
            model: Session.troubles

            Button {
                required property int index
                required property string modelData

                horizontalPadding: 0
                implicitHeight: Theme.px(28)
                text: modelData
                width: Math.floor((buttons.width + buttons.spacing) / 3) - buttons.spacing

                onClicked: Session.makeTrouble(index)
            }
        }
    }
}
