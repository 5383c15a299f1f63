import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The chosen rules in words, and at work on one row.
CardColumn {
    id: example

    required property SettingsModel choices

    required property string summary

    padding: Theme.gap

    Label {
        Layout.fillWidth: true
        objectName: "ruleSummary"
        text: example.summary
    }

    Rectangle {
        Layout.fillWidth: true
        color: Theme.insetFill
        implicitHeight: slide.implicitHeight + 2 * Theme.smallGap
        radius: Theme.smallGap

        SlideExample {
            id: slide

            after: example.choices.exampleAfter
            anchors.fill: parent
            anchors.margins: Theme.smallGap
            before: example.choices.exampleBefore
        }
    }

    Caption {
        font.pixelSize: Theme.smallSize
        text: qsTr("The score is the sum of the board.")
        visible: example.choices.exampleScoresTiles
    }
}
