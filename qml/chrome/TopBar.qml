import QtQuick
import QtQuick.Layouts
import RepLab

// Wrapped in an Item: Qt 6.4 can leave a nested layout unarranged when it changes before the first frame.
Item {

    component Tool: Button {
        fill: primary ? tint : Theme.bareButton
        visible: Session.inLesson
    }

    implicitHeight: Theme.controlHeight

    RowLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Label {
            font.pixelSize: Theme.px(19)
            font.weight: Font.Bold
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            text: qsTr("RepLab")
        }
        Button {
            fill: Theme.bareButton
            glyph: Icon.Lessons
            text: Session.tickets.isOpen ? qsTr("Tickets") : Session.agenda.isOpen ? qsTr("Course") : qsTr("Lessons")
            visible: Session.inLesson

            onClicked: Session.showGallery()
        }
        Button {
            Layout.maximumWidth: Theme.px(420)
            fill: Theme.bareButton
            glyph: Icon.Back
            text: qsTr("Back to %1").arg(Session.guide.lessonTitle)
            visible: Session.hasLesson && !Session.inLesson

            onClicked: Session.resume()
        }
        Label {
            Layout.maximumWidth: Theme.px(520)
            font.pixelSize: Theme.bodySize
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            strong: true
            text: Session.guide.lessonTitle
            visible: Session.inLesson
        }
        Item {
            Layout.fillHeight: true
            Layout.fillWidth: true

            StepTrack {
                anchors.centerIn: parent
                visible: Session.inLesson && Session.guide.stepCount > 1
                width: Math.min(parent.width - Theme.padding, Session.guide.stepCount * Theme.px(46))
            }
        }
        Picker {
            current: Session.tuning.ruleSet
            edge: Theme.colors.muted
            flat: true
            horizontalPadding: Theme.px(14)
            hints: Session.tuning.ruleSetHints
            implicitHeight: Theme.px(28)
            name: qsTr("Rule set")
            options: Session.tuning.ruleSets
            radius: height / 2
            visible: Session.inLesson

            onPicked: option => { Session.tuning.ruleSet = option; }
        }
        Tool {
            primary: true
            text: qsTr("Stop comparing")
            visible: Session.inLesson && Session.playback.comparing && !Session.instruments.open

            onClicked: Session.playback.comparing = false
        }
        Tool {
            primary: Session.instruments.open
            text: qsTr("Instruments")

            Accessible.checkable: true
            Accessible.checked: primary

            onClicked: Session.instruments.open = !Session.instruments.open
        }
        Tool {
            text: qsTr("Present")

            onClicked: Session.presenter.active = true
        }
        FileMenu {}
        Tool {
            text: qsTr("Keys")
            visible: true

            onClicked: Session.keys.show()
        }
        IconButton {
            fill: Theme.bareButton
            glyph: Icon.Contrast
            text: Appearance.dark ? qsTr("Light theme") : qsTr("Dark theme")

            onClicked: Appearance.dark = !Appearance.dark
        }
        Button {
            horizontalPadding: Theme.px(24)
            primary: true
            text: qsTr("Export")
            visible: Session.inLesson

            onClicked: Session.exportChart()
        }
    }
}
