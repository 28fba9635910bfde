import QtQuick
import RepLab

// Builds a dialog anew each time that it opens. A hidden layout misses a change of scale, and stays wrong.
Loader {
    id: loader

    required property Sheet sheet

    function follow(): void {
        loader.active = loader.sheet.active;
    }

    active: false

    Connections {
        // The popup must close before it goes, or it keeps the window's clicks.
        function onActiveChanged(): void {
            if (loader.sheet.active)
                loader.follow();
            else
                Qt.callLater(loader.follow);
        }

        target: loader.sheet
    }
}
