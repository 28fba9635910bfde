import QtQuick
import RepLab

// A dialog that is open while its model says so.
Dialog {
    required property Sheet sheet

    visible: sheet.active

    onClosed: sheet.close()
}
