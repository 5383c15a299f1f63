pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The chosen rules at work: one row slid to the left, what appears next, and how it is scored.
Rectangle {
    id: example

    readonly property int fours: settings.exampleFourPercent
    required property SettingsModel settings
    readonly property string spawnText: {
        const count = settings.exampleSpawnCount;
        if (fours === 0 || fours === 100)
            return qsTr("Then %n new tile(s), always a %1.", "", count).arg(fours === 0 ? 2 : 4);
        return qsTr("Then %n new tile(s), with a %1% chance of a 4.", "", count).arg(fours);
    }

    Layout.fillWidth: true
    color: Theme.well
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

        Row {
            Accessible.name: qsTr("%1 becomes %2").arg(before.values.filter(value => value > 0).join(", ")).arg(after.values.filter(value => value > 0).join(", "))
            Accessible.role: Accessible.StaticText
            objectName: "example"
            spacing: Theme.tinyGap

            TileRow {
                id: before

                values: example.settings.exampleBefore
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.softInk
                path: Icons.arrowRight
            }

            TileRow {
                id: after

                values: example.settings.exampleAfter
            }
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            text: example.spawnText + "\n" + (example.settings.exampleScoresTiles ? qsTr("The score is the sum of the board.") : qsTr("Each merge scores the tile it makes."))
        }
    }

    component TileRow: Row {
        id: row

        required property list<int> values

        spacing: Theme.stroke

        Repeater {
            model: row.values.length

            Tile {
                required property int index

                side: Math.min(1.4 * Theme.miniTile, (column.width - Theme.iconSize - 2 * Theme.tinyGap - 6 * row.spacing) / 8)
                value: row.values[index]
            }
        }
    }
}
