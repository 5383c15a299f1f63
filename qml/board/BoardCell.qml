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
    // These two are as in Tile.
    required property bool dimmed
    required property real faded
    required property int index
    // How far a drag has pulled its tile.
    required property point lean
    // From 0 to 1 as the tile pops after a merge, or else grows and fades in.
    property real phase: 1
    // The distance from one cell to the next.
    required property int pitch
    property bool popping: false
    // From 0 for a 4 to 1 for a 2048.
    readonly property real grandeur: popping ? Math.min(1, Math.max(0, Math.log2(value) - 2) / 9) : 0
    // How far the slide has come, from 0 to 1.
    required property real progress
    readonly property int row: Math.floor(index / columns)
    readonly property bool showsTile: value > 0 && !waiting
    required property bool spawned
    required property int tileSide
    required property int value
    readonly property bool waiting: (spawned || arrivalCells.length > 0) && progress < 1

    function land(): void {
        if (spawned || arrivalCells.length > 1) {
            landing.stop();
            popping = !spawned;
            landing.start();
        }
    }

    height: tileSide
    width: tileSide
    z: landing.running ? 1 + grandeur : 1

    // Tiles are made when first needed, which spares the launch, and then kept.
    onArrivalCellsChanged: arrivals.model = Math.max(arrivals.count, arrivalCells.length)
    onShowsTileChanged: own.model = 1
    onWaitingChanged: {
        if (waiting)
            landing.complete();
    }

    // An item of its own, because Qt takes any accessible item with a `value` for a slider.
    Item {
        Accessible.name: (cell.value > 0 ? qsTr("%1, row %2, column %3").arg(cell.value.toFixed(0)) : qsTr("Empty, row %1, column %2")).arg(cell.row + 1).arg(cell.column + 1)
        Accessible.role: Accessible.Cell
        anchors.fill: parent
        objectName: "cell"
    }

    Repeater {
        id: arrivals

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

    Repeater {
        id: own

        Tile {
            dimmed: cell.dimmed
            faded: cell.faded
            objectName: "tile"
            opacity: cell.popping ? 1 : 0.2 + 0.8 * cell.phase
            scale: cell.popping ? 1 + (0.3 + cell.grandeur) * cell.phase * (1 - cell.phase) : 0.5 + 0.5 * cell.phase
            side: cell.tileSide
            value: cell.value
            visible: cell.showsTile
            x: cell.lean.x
            y: cell.lean.y
        }
    }

    NumberAnimation {
        id: landing

        duration: cell.popping ? Theme.popTime * (0.9 + 1.4 * cell.grandeur * cell.grandeur) : Theme.fadeTime
        easing.type: Easing.OutQuad
        from: 0
        property: "phase"
        target: cell
        to: 1
    }
}
