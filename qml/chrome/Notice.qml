import QtQuick
import RepLab

// A sentence that shows for a few seconds.
Card {
    id: notice

    anchors.bottom: parent.bottom
    anchors.bottomMargin: Theme.px(16)
    anchors.horizontalCenter: parent.horizontalCenter
    color: Theme.colors.text
    height: words.height
    visible: life.running
    width: words.width

    Label {
        id: words

        color: Theme.colors.panel
        padding: Theme.px(12)
        width: Math.min(implicitWidth, Theme.px(760))
        wrapMode: Text.Wrap
    }
    Timer {
        id: life

        interval: 6000
    }
    Connections {
        function onNotice(text: string): void {
            words.text = text;
            life.restart();
        }

        target: Session
    }
}
