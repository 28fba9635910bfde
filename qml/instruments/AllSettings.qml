pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

ColumnLayout {
    spacing: Theme.px(4)

    onVisibleChanged: {
        Session.finder.shown = visible;
        search.focus = visible;
        search.selectAll();
    }

    TextField {
        id: search

        Layout.fillWidth: true
        Layout.leftMargin: Theme.padding
        Layout.rightMargin: Theme.padding
        Layout.topMargin: Theme.px(4)
        leftPadding: Theme.px(32)
        placeholderText: qsTr("Search all settings")

        Accessible.name: placeholderText
        Keys.onEscapePressed: focus = false

        onAccepted: focus = false
        onTextChanged: {
            Session.finder.search = text;
            list.positionViewAtBeginning();
        }

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.colors.muted
            shape: Icon.Search
            x: Theme.px(10)
        }
    }
    ScrollList {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        leftMargin: Theme.padding
        model: Session.finder.rows
        spacing: Theme.px(14)

        delegate: SettingControl {
            explains: true
            width: list.width - 2 * Theme.padding
        }

        Label {
            color: Theme.colors.muted
            padding: Theme.padding
            text: qsTr("No setting matches.")
            visible: list.count === 0
        }
    }
}
