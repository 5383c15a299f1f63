pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// How many games had each tile as their best.
CardColumn {
    id: chart

    readonly property int most: Array.from(tiles).reduce((most, each) => Math.max(most, each.games), 1)
    // Of TileCount.
    required property var tiles

    Repeater {
        model: chart.tiles.length

        RowLayout {
            id: row

            readonly property int count: chart.tiles[index]?.games ?? 0
            required property int index

            Accessible.name: qsTr("%1: %2").arg(tile.value.toFixed(0)).arg(countLabel.text)
            Accessible.role: Accessible.StaticText
            objectName: "tileBar"
            spacing: Theme.smallGap

            Tile {
                id: tile

                side: Theme.touchTarget - Theme.tinyGap
                value: chart.tiles[row.index]?.tile ?? 0
            }

            Item {
                id: track

                Layout.fillHeight: true
                Layout.fillWidth: true

                Rectangle {
                    id: bar

                    anchors.verticalCenter: parent.verticalCenter
                    color: tile.value > 4 ? tile.face : Theme.accent
                    height: Theme.gap
                    radius: Theme.tinyGap
                    width: Math.max(Theme.tinyGap, (track.width - (String(chart.most).length + 7) * Theme.smallSize * Theme.digitWidth) * row.count / chart.most)
                }

                Label {
                    id: countLabel

                    Accessible.ignored: true
                    anchors.verticalCenter: parent.verticalCenter
                    font.pixelSize: Theme.smallSize
                    text: qsTr("%n game(s)", "", row.count)
                    x: bar.width + Theme.smallGap
                }
            }
        }
    }
}
