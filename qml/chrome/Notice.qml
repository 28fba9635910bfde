import QtQuick
import QtQuick.Templates as T
import RepLab

// A sentence that shows for a few seconds.
Card {
    color: Theme.colors.text
    height: words.height
    parent: T.Overlay.overlay
    visible: life.running && words.text !== ""
    width: words.contentWidth + 2 * words.padding
    x: Math.round((Theme.windowSize.width - width) / 2)
    y: Theme.windowSize.height - height - Theme.px(18)
    z: 10

    Label {
        id: words

        color: Theme.colors.panel
        padding: Theme.px(12)
        width: Theme.px(760)
        wrapMode: Text.Wrap
    }
    Delay {
        id: life

        interval: 6000
    }
    Connections {
        function onNotice(text: string): void {
            words.text = text;
            life.start();
        }

        target: Session
    }
}
