import QtQuick
import RepLab

// Builds a dialog anew each time that it opens. A hidden layout misses a change of scale, and stays wrong.
Loader {
    required property Sheet sheet

    active: sheet.active
}
