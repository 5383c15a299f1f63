pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// One cell of the grid: the tiles sliding into it while the slide lasts, then its own tile.
Item {
    id: cell

    required property list<int> arrivalCells
    required property list<int> arrivalValues
    readonly property int column: index % columns
    required property int columns
    required property int index
    required property int maxArrivals
    // The distance from one cell to the next.
    required property int pitch
    // How far the slide has come, from 0 to 1.
    required property real progress
    readonly property int row: Math.floor(index / columns)
    required property bool spawned
    required property int tileSide
    required property int value
    readonly property bool waiting: (spawned || arrivalCells.length > 0) && progress < 1

    function land(): void {
        if (spawned)
            appear.restart();
        else if (arrivalCells.length > 1)
            pop.restart();
    }

    Accessible.name: (value > 0 ? qsTr("%1, row %2, column %3").arg(value.toFixed(0)) : qsTr("Empty, row %1, column %2")).arg(row + 1).arg(column + 1)
    Accessible.role: Accessible.Cell
    height: tileSide
    objectName: "cell"
    width: tileSide

    onWaitingChanged: {
        if (waiting) {
            appear.complete();
            pop.complete();
        }
    }

    Repeater {
        model: cell.maxArrivals

        Tile {
            required property int index
            readonly property real remaining: visible ? (1 - cell.progress) * cell.pitch : 0
            readonly property int source: cell.arrivalCells[index] ?? cell.index

            objectName: "slidingTile"
            side: cell.tileSide
            value: cell.arrivalValues[index] ?? 0
            visible: value > 0 && cell.waiting
            x: Math.round((source % cell.columns - cell.column) * remaining)
            y: Math.round((Math.floor(source / cell.columns) - cell.row) * remaining)
        }
    }

    Tile {
        id: tile

        objectName: "tile"
        side: cell.tileSide
        value: cell.value
        visible: value > 0 && !cell.waiting
    }

    ParallelAnimation {
        id: appear

        NumberAnimation {
            duration: Theme.fadeTime
            easing.type: Easing.OutCubic
            from: 0.5
            property: "scale"
            target: tile
            to: 1
        }

        NumberAnimation {
            duration: Theme.fadeTime
            easing.type: Easing.OutCubic
            from: 0.2
            property: "opacity"
            target: tile
            to: 1
        }
    }

    SequentialAnimation {
        id: pop

        NumberAnimation {
            duration: Theme.popTime / 3
            easing.type: Easing.OutQuad
            from: 1
            property: "scale"
            target: tile
            to: 1.13
        }

        NumberAnimation {
            duration: 2 * Theme.popTime / 3
            easing.type: Easing.InOutQuad
            property: "scale"
            target: tile
            to: 1
        }
    }
}
