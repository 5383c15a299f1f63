import QtQuick
import Twenty48
import Twenty48.Models

// Lies over the board, and shows where the coach would move.
Item {
    id: overlay

    required property BoardView board
    required property HintModel hint

    BoardArrow {
        Accessible.name: overlay.hint.suggestion
        board: overlay.board
        direction: overlay.hint.bestDirection
        objectName: "hintArrow"
    }
}
