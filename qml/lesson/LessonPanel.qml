import QtQuick
import QtQuick.Layouts
import RepLab

Card {
    id: panel

    readonly property Guide guide: Session.guide
    readonly property bool isLastStep: guide.step + 1 === guide.stepCount

    ColumnLayout {
        anchors.bottomMargin: Theme.px(14)
        anchors.fill: parent
        anchors.topMargin: Theme.px(14)
        spacing: Theme.gap

        StepTrack {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            visible: panel.guide.stepCount > 1
        }
        ScrollColumn {
            id: page

            Layout.fillHeight: true
            Layout.fillWidth: true
            spacing: Theme.px(10)

            Paragraph {
                color: Theme.colors.text
                font.pixelSize: Theme.headingSize
                font.weight: Font.Bold
                lineHeight: 1
                text: panel.guide.title
            }
            Paragraph {
                font.pixelSize: Theme.bodySize
                text: panel.guide.body
                textFormat: Text.RichText // safe_html made it
            }
            Goals {
                Layout.topMargin: Theme.gap
                visible: panel.guide.goals.rows.count > 0
            }
            Prediction {
                Layout.topMargin: Theme.gap
                visible: panel.guide.question !== ""
            }
            Takeaway {
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                visible: panel.guide.takeaway !== "" && panel.guide.goals.allMet

                onVisibleChanged: if (visible && panel.guide.goals.rows.count > 0) showingAnswer.start()
            }
        }
        WhyCard {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            Layout.topMargin: Theme.px(4)
            spacing: Theme.gap
            visible: panel.guide.stepCount > 1 || panel.guide.hidesAnswer

            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                enabled: panel.guide.step > 0
                glyph: Icon.Back
                text: qsTr("Back")

                onClicked: Session.back()
            }
            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                primary: true
                text: panel.guide.hidesAnswer ? qsTr("Reveal") : panel.isLastStep ? qsTr("Finish") : qsTr("Next")
                trailingGlyph: panel.guide.hidesAnswer ? Icon.None : panel.isLastStep ? Icon.Check : Icon.Forward

                onClicked: Session.next()
            }
        }
    }

    MoreBelow {
        page: page
    }
    Connections {
        function onRevealed(): void {
            showingAnswer.start();
        }
        function onStepChanged(): void {
            page.contentY = 0;
        }

        target: panel.guide
    }
    Delay {
        id: showingAnswer

        onTriggered: page.scrollToEnd()
    }
}
