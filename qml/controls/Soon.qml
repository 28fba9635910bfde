import QtQuick

// Fires once, when whatever started it has been dealt with.
Timer {
    interval: 1
}
