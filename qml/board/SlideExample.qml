pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// A row of tiles before a move to the left and after it. It is drawn mirrored, so that the arrow
// between them is also the swipe.
Item {
    id: example

    required property list<int> after
    required property list<int> before
    readonly property int tileSide: Math.max(1, Math.min(1.4 * Theme.miniTile * Theme.textScale, (width - Theme.iconSize - 2 * Theme.tinyGap) / (before.length + after.length) - Theme.stroke))

    Accessible.name: qsTr("%1 becomes %2").arg(before.filter(value => value > 0).join(", ")).arg(after.filter(value => value > 0).join(", "))
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    implicitHeight: row.height
    objectName: "example"

    Row {
        id: row

        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.tinyGap

        TileRow {
            values: example.before
        }

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.softInk
            path: Icons.arrowRight
        }

        TileRow {
            values: example.after
        }
    }

    component TileRow: Row {
        id: tiles

        required property list<int> values

        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.stroke

        Repeater {
            model: tiles.values.length

            Tile {
                required property int index

                side: example.tileSide
                value: tiles.values[tiles.values.length - 1 - index]
            }
        }
    }
}
