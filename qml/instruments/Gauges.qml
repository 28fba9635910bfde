pragma ComponentBehavior: Bound
import QtQuick
import RepLab

Stack {
    id: gauges

    spacing: Theme.px(2)

    Caption {
        bottomPadding: Theme.px(4)
        text: Session.views.focusName
    }
    Repeater {
        model: Session.instruments.gauges

        Label {
            id: gauge

            required property string label
            required property string reading
            required property real share
            required property int ink

            color: Theme.colors.muted
            font.pixelSize: Theme.smallSize
            height: Theme.px(22)
            text: label
            width: gauges.width

            Bar {
                anchors.verticalCenter: parent.verticalCenter
                share: gauge.share
                tint: Theme.colors.ofInk(gauge.ink)
                width: gauge.width - x - Theme.smallSize * 6.4
                x: Theme.smallSize * 5.6
            }
            Label {
                anchors.right: parent.right
                font.pixelSize: Theme.smallSize
                height: gauge.height
                strong: true
                text: gauge.reading
            }
        }
    }
}
