import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The chosen rules at work: one row slid to the left, what appears next, and how it is scored.
Rectangle {
    id: example

    readonly property int fours: SettingsModel.exampleFourPercent
    readonly property string spawnText: {
        const count = SettingsModel.exampleSpawnCount;
        if (fours === 0 || fours === 100)
            return qsTr("Then %n new tile(s), always a %1.", "", count).arg(fours === 0 ? 2 : 4);
        return qsTr("Then %n new tile(s), with a %1% chance of a 4.", "", count).arg(fours);
    }

    Layout.fillWidth: true
    color: Theme.insetFill
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    radius: Theme.radius

    ColumnLayout {
        id: column

        spacing: Theme.smallGap
        width: example.width - 2 * Theme.gap
        x: Theme.gap
        y: Theme.gap

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            text: qsTr("For example, a move to the left:")
        }

        SlideExample {
            after: SettingsModel.exampleAfter
            before: SettingsModel.exampleBefore
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            text: example.spawnText + "\n" + (SettingsModel.exampleScoresTiles ? qsTr("The score is the sum of the board.") : qsTr("Each merge scores the tile it makes."))
        }
    }
}
