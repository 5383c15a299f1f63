import QtQuick
import Twenty48
import Twenty48.Models

// What a large window has room for beside the board.
Column {
    id: panel

    required property GameModel game
    required property ProgressModel progress
    // If so, that has the time.
    required property bool showsClock

    objectName: "sidePanel"
    spacing: Theme.smallGap

    Card {
        height: figures.height + 2 * Theme.gap
        width: panel.width

        EqualRow {
            id: figures

            width: parent.width
            y: Theme.gap

            Figure {
                caption: qsTr("Moves")
                number: panel.game.moveCount.toFixed(0)
                objectName: "moveCount"
            }

            Figure {
                caption: qsTr("Time")
                number: panel.progress.timePlayed
                visible: panel.game.isTimed && !panel.showsClock
            }

            Figure {
                caption: qsTr("Best tile")
                number: panel.game.highestTile.toFixed(0)
            }
        }
    }
}
