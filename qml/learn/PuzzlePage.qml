import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

ExercisePage {
    id: page

    // These two are as in PuzzleModel.
    property int lesson: -1
    property ReviewModel review: null
    readonly property PuzzleModel puzzles: PuzzleModel {
        lesson: page.lesson
        library: page.services.library
        narrator: page.services.narrator
        review: page.review

        onFailed: Qt.callLater(page.close)
    }

    function next(): void {
        if (puzzles.next())
            board.forceActiveFocus();
        else
            close();
    }

    boardDescription: qsTr("The arrow keys try a move. T shows the answer, Enter goes on once it is solved, and R reads the board.")
    model: puzzles
    objectName: "puzzlePage"
    title: puzzles.title

    actions: Caption {
        Accessible.name: qsTr("%1 of %2").arg(page.puzzles.index + 1).arg(page.puzzles.count)
        objectName: "step"
        text: page.puzzles.index + 1 + "/" + page.puzzles.count
    }
    overlay: [
        CellMarks {
            board: page.board
            cells: page.puzzles.markedCells
        },
        BoardArrow {
            Accessible.name: qsTr("The move to improve on")
            board: page.board
            direction: page.puzzles.wrongDirection
            objectName: "playedArrow"
            outlined: true
        },
        BoardArrow {
            Accessible.name: qsTr("The better move")
            board: page.board
            direction: page.puzzles.answerDirection
            objectName: "betterArrow"
        }
    ]

    onHintRequested: puzzles.showAnswer()
    onKeyPressed: event => {
        event.accepted = puzzles.solved && [Qt.Key_Enter, Qt.Key_Return].includes(event.key);
        if (event.accepted)
            next();
    }
    onMoveRequested: direction => puzzles.tryMove(direction)

    // The task gives way to the answer, so that a short window shows that without scrolling.
    Commentary {
        heading: page.puzzles.verdict
        headingColor: page.puzzles.solved ? Theme.success : Theme.accent
        lines: 3
        text: page.puzzles.feedback || page.puzzles.task
    }

    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap

        PushButton {
            enabled: !page.puzzles.solved
            objectName: "showAnswer"
            text: qsTr("Show me")

            onClicked: page.puzzles.showAnswer()
        }

        PushButton {
            objectName: "nextPuzzle"
            primary: page.puzzles.solved
            text: page.puzzles.nextTitle

            onClicked: page.next()
        }
    }

    Caption {
        horizontalAlignment: Text.AlignHCenter
        objectName: "task"
        text: page.puzzles.task
        visible: page.puzzles.feedback !== "" && !page.puzzles.solved
    }
}
