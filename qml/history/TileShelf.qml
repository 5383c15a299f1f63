pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// The tiles that the player has made, each with its day and how often, and the next one to make.
Grid {
    id: shelf

    required property bool showsTimes
    // Of ShelfTile.
    required property var tiles

    Layout.fillWidth: true
    Layout.preferredWidth: 0
    columns: Theme.textScale > 1.25 ? 2 : 4
    rowSpacing: Theme.gap

    Repeater {
        model: shelf.tiles.length

        Column {
            id: place

            readonly property var facts: shelf.tiles[index] ?? shelf.tiles[0]
            required property int index
            readonly property bool isMade: (facts?.date ?? "") !== ""
            readonly property string detail: (shelf.showsTimes ? facts?.time : facts?.share) ?? ""

            Accessible.name: (isMade ? qsTr("%1, first made on %2. %3").arg(tile.value).arg(facts.date).arg(detail) : qsTr("%1, still to make").arg(tile.value)).trim()
            Accessible.role: Accessible.StaticText
            objectName: "shelf:" + tile.value
            width: Math.max(1, Math.floor(shelf.width / shelf.columns))

            Tile {
                id: tile

                anchors.horizontalCenter: parent.horizontalCenter
                faded: place.isMade ? 0 : 1
                side: Theme.touchTarget
                value: place.facts?.tile ?? 0
            }
            // The plank.
            Rectangle {
                color: Theme.cellFill
                height: Theme.tinyGap
                width: place.width
            }
            Line {
                font.weight: Font.DemiBold
                text: place.facts?.date ?? ""
            }
            Line {
                color: Theme.softInk
                text: place.detail
            }
        }
    }

    component Line: FittedLabel {
        Accessible.ignored: true
        font.pixelSize: Theme.captionSize
        height: Math.round(1.45 * Theme.captionSize)
        horizontalAlignment: Text.AlignHCenter
        leftPadding: Theme.stroke
        minimumPixelSize: 8
        rightPadding: Theme.stroke
        width: parent.width
    }
}
