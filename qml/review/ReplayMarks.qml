import QtQuick
import Twenty48
import Twenty48.Models

// Lies over the board, with the replay's next move and the tiles that its fault is about.
Item {
    id: overlay

    required property BoardView board
    required property ReplayModel replay

    CellMarks {
        board: overlay.board
        cells: overlay.replay.markedCells
    }

    BoardArrow {
        Accessible.name: qsTr("The move played")
        board: overlay.board
        direction: overlay.replay.playedDirection
        objectName: "playedArrow"
        outlined: true
    }
}
