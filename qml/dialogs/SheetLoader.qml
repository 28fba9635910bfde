import QtQuick
import RepLab

// Builds a dialog anew each time that it opens. A hidden layout misses a change of scale, and stays wrong.
Loader {
    id: loader

    required property Sheet sheet

    active: false

    Connections {
        function onActiveChanged(): void {
            if (loader.sheet.active)
                loader.active = true;
            else
                unloading.start();
        }

        target: loader.sheet
    }
    // The popup must close before it goes, or it keeps the window's clicks.
    Delay {
        id: unloading

        onTriggered: loader.active = loader.sheet.active
    }
}
