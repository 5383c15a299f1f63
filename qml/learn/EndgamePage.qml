import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

ExercisePage {
    id: page

    // These two are as in EndgameModel.
    property AnalysisModel analysis: null
    property int start: 0
    readonly property EndgameModel drill: EndgameModel {
        analysis: page.analysis
        library: page.services.library
        narrator: page.services.narrator
        start: page.start
    }

    boardDescription: qsTr("The arrow keys move. T shows the best move, U takes one back, and R reads the board.")
    model: drill
    objectName: "endgamePage"
    title: drill.title

    overlay: [
        CellMarks {
            board: page.board
            cells: page.drill.markedCells
        },
        BoardArrow {
            Accessible.name: qsTr("The best move")
            board: page.board
            direction: page.drill.bestDirection
            objectName: "betterArrow"
        }
    ]

    onHintRequested: drill.showBest()
    onMoveRequested: direction => drill.move(direction)
    onUndoRequested: drill.takeBack()

    Commentary {
        heading: page.drill.standing
        lines: 3
        text: page.drill.comment
    }

    EqualRow {
        Layout.fillWidth: true

        IconButton {
            enabled: page.drill.hasMoves
            labelled: true
            objectName: "takeBack"
            path: Icons.undo
            takesDoubleTaps: true
            text: qsTr("Undo")

            onClicked: page.drill.takeBack()
        }

        IconButton {
            enabled: page.drill.playable
            labelled: true
            objectName: "showBest"
            path: Icons.hint
            text: qsTr("Hint")

            onClicked: page.drill.showBest()
        }

        IconButton {
            enabled: page.drill.hasMoves || !page.drill.playable
            labelled: true
            objectName: "restart"
            path: Icons.newGame
            text: qsTr("Start again")

            onClicked: page.drill.restart()
        }
    }
}
