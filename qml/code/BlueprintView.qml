import QtQuick
import QtQuick.Templates as T
import RepLab

// The Blueprint tab: the graph, with the palette and a value's box over it, and the Details panel beside it.
Item {
    id: page

    readonly property BlueprintEditor editor: Session.blueprint

    GraphItem {
        id: graph

        clip: true
        colors: Theme.colors
        editor: page.editor
        height: Theme.presenting && !page.editor.isStale ? page.height : footer.y
        opacity: page.editor.isStale ? 0.5 : 1
        playback: Session.playback
        unit: Theme.chartUnit
        width: details.x - Theme.gap

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Blueprint graph")
        Keys.onDeletePressed: page.editor.removeSelected()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_Home)
                graph.fit();
        }
        onPaletteWanted: place => {
            nodes.x = place.x;
            nodes.y = place.y;
            words.clear();
            page.editor.search("");
            nodes.open();
        }
        onValueWanted: (box, text) => {
            value.x = Math.min(box.x, graph.width - value.width);
            value.y = box.y - Theme.px(5);
            value.text = text;
            value.forceActiveFocus();
            value.selectAll();
        }

        TextField {
            id: value

            maximumLength: 4000
            visible: focus
            width: Theme.px(220)

            Accessible.name: qsTr("Value")
            Keys.onEscapePressed: graph.forceActiveFocus()
            onAccepted: {
                page.editor.typeValue(value.text);
                graph.forceActiveFocus();
            }
            onActiveFocusChanged: if (!value.activeFocus) value.focus = false
        }

        T.Popup {
            id: nodes

            focus: true
            height: found.y + 7.5 * found.rowHeight + 2 * padding
            margins: Theme.gap
            padding: Theme.px(5)
            width: Theme.px(440)

            background: Card {
                border.color: Theme.colors.line
            }

            TextField {
                id: words

                focus: true
                placeholderText: qsTr("Search for a node")
                width: nodes.availableWidth

                Accessible.name: placeholderText
                Keys.onDownPressed: found.incrementCurrentIndex()
                Keys.onUpPressed: found.decrementCurrentIndex()
                onAccepted: found.picked(found.currentIndex)
                onTextEdited: page.editor.search(words.text)
            }

            OfferList {
                id: found

                hints: page.editor.foundHints
                options: page.editor.found
                width: nodes.availableWidth
                y: words.height + Theme.px(4)

                onPicked: option => {
                    page.editor.addFound(option);
                    nodes.close();
                }
            }
        }
    }

    CodeFooter {
        id: footer

        anchors.bottom: parent.bottom
        copies: false
        hint: page.editor.isStale ? qsTr("The C++ has an error, so this is the last version without one.") : qsTr("Drag from a pin to wire it or to add a node. Right-click a pin to cut its wire. Drag to pan, and scroll to zoom.")
        isWarning: page.editor.isStale
        visible: !Theme.presenting || isWarning
        width: graph.width
    }

    DetailsPanel {
        id: details

        anchors.right: parent.right
        editor: page.editor
        height: page.height
        visible: !Theme.presenting // the graph needs the room
        width: visible ? Math.min(Theme.px(330), 0.4 * page.width) : 0
    }
}
