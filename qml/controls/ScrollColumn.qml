import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RepLab

// A padded column that scrolls when it does not fit.
Flickable {
    id: view

    default property alias content: column.data
    property alias spacing: column.spacing
    property int margin: Theme.padding

    function scrollToEnd(): void {
        column.ensurePolished();
        view.contentY = Math.max(0, view.contentHeight - view.height);
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.implicitHeight + 2 * column.y
    interactive: contentHeight > height

    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column

        parent: view.contentItem
        width: view.width - 2 * x
        x: view.margin
        y: Theme.px(4)
    }
}
