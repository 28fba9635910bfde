pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RepLab

SheetDialog {
    id: dialog

    readonly property Recap recap: Session.recap
    readonly property int pageHeight: Theme.windowSize.height - Theme.px(200)

    component Heading: Label {
        Layout.topMargin: Theme.px(8)
        color: Theme.colors.accent
        strong: true
    }

    cardWidth: Math.min(Theme.windowSize.width - Theme.px(40), Theme.px(1560))
    sheet: recap
    title: qsTr("What to take away from “%1”").arg(Session.guide.lessonTitle)

    RowLayout {
        spacing: Theme.px(18)

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: dialog.pageHeight
            Layout.preferredWidth: 44

            ScrollColumn {
                id: words

                anchors.fill: parent
                margin: Theme.px(6)
                spacing: Theme.px(6)

                Stack {
                    Layout.fillWidth: true
                    spacing: Theme.px(7)

                    Repeater {
                        model: dialog.recap.rules

                        Paragraph {
                            id: rule

                            required property int index
                            required property string modelData

                            color: Theme.colors.text
                            font.pixelSize: Theme.bodySize
                            leftPadding: 1.6 * Theme.bodySize
                            text: modelData
                            textFormat: Text.RichText // safe_html made it
                            width: words.width - 2 * words.margin

                            Label {
                                color: Theme.colors.good
                                font.pixelSize: Theme.bodySize
                                strong: true
                                text: rule.index + 1
                            }
                        }
                    }
                }
                Heading {
                    text: qsTr("Your predictions")
                    visible: dialog.recap.guesses.count > 0
                }
                Stack {
                    Layout.fillWidth: true
                    spacing: Theme.px(6)

                    Repeater {
                        model: dialog.recap.guesses

                        Column {
                            id: guess

                            required property string question
                            required property string verdict
                            required property bool answered
                            required property bool wasRight

                            Paragraph {
                                text: guess.question
                                width: words.width - 2 * words.margin
                            }
                            Paragraph {
                                color: !guess.answered ? Theme.colors.muted : guess.wasRight ? Theme.colors.good : Theme.colors.failure
                                text: guess.verdict
                                width: words.width - 2 * words.margin
                            }
                        }
                    }
                }
                Paragraph {
                    text: dialog.recap.fixes
                    textFormat: Text.RichText // safe_html made it
                    visible: dialog.recap.fixes !== ""
                }
                Heading {
                    text: qsTr("In Blueprint")
                    visible: dialog.recap.blueprint !== ""
                }
                Paragraph {
                    text: dialog.recap.blueprint
                    textFormat: Text.RichText // safe_html made it
                    visible: dialog.recap.blueprint !== ""
                }
                Heading {
                    text: qsTr("See the bug in the Unreal editor")
                    visible: dialog.recap.editor !== ""
                }
                Paragraph {
                    text: dialog.recap.editor
                    textFormat: Text.RichText // safe_html made it
                    visible: dialog.recap.editor !== ""
                }
            }
            MoreBelow {
                page: words
            }
        }
        CodeArea {
            id: finished

            Layout.fillWidth: true
            Layout.preferredHeight: dialog.pageHeight
            Layout.preferredWidth: 56
            name: qsTr("Finished code")
            readOnly: true
            text: dialog.recap.code
            visible: dialog.recap.code !== ""

            Component.onCompleted: dialog.recap.colour(finished.document, Theme.colors)
        }
    }
    RowLayout {
        spacing: Theme.gap

        Paragraph {
            color: dialog.recap.unfinished !== "" ? Theme.colors.reliable : Theme.colors.muted
            font.pixelSize: Theme.smallSize
            text: (dialog.recap.unfinished === "" ? "" : dialog.recap.unfinished + ". ") + qsTr("The code has not been compiled against the engine, nor the steps tried in it.")
        }
        Button {
            text: qsTr("Copy the code")
            visible: finished.visible

            onClicked: Session.copyText(dialog.recap.code)
        }
        Button {
            text: Session.tickets.isOpen ? qsTr("Back to the tickets") : qsTr("Back to the lessons")
            visible: !Session.agenda.isOpen

            onClicked: Session.showGallery()
        }
        Button {
            primary: true
            text: Session.agenda.isOpen ? (Session.presenter.active && Session.agenda.nextTitle === "" ? qsTr("The end") : qsTr("Go on")) : Session.tickets.isOpen ? qsTr("Next ticket") : qsTr("Next lesson")

            onClicked: Session.nextLesson()
        }
    }
}
