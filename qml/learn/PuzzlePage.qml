import QtQuick
import Twenty48
import Twenty48.Models

ExercisePage {
    id: page

    // As in PuzzleModel.
    property ReviewModel review: null
    readonly property PuzzleModel puzzles: PuzzleModel {
        session: page.services.session
        step: page.step
        narrator: page.services.narrator
        review: page.review

        onFailed: Qt.callLater(page.close)
    }

    function next(): void {
        if (puzzles.next())
            board.forceActiveFocus();
        else
            goOn();
    }

    boardDescription: qsTr("The arrow keys try a move. T shows the answer, Enter goes on once it is solved, and R reads the board.")
    isPlayable: !puzzles.solved
    model: puzzles
    spotlight: puzzles.markedCells
    succeeded: puzzles.solved && !puzzles.wasShown
    objectName: "puzzlePage"
    title: puzzles.title

    actions: Caption {
        Accessible.name: qsTr("%1 of %2").arg(page.puzzles.index + 1).arg(page.puzzles.count)
        objectName: "step"
        text: page.puzzles.index + 1 + "/" + page.puzzles.count
    }
    overlay: [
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

    pinned: EqualRow {
        width: parent.width
        spacing: Theme.smallGap

        PushButton {
            objectName: "playOn"
            text: qsTr("Play on from here")
            visible: page.puzzles.solved && page.step < 0

            onClicked: {
                page.puzzles.playOn();
                page.pages.showBoard();
            }
        }
        PushButton {
            enabled: page.puzzles.ready
            objectName: page.puzzles.solved ? "nextPuzzle" : "showAnswer"
            primary: page.puzzles.solved
            text: !page.puzzles.solved ? qsTr("Show me") : page.puzzles.index + 1 < page.puzzles.count ? qsTr("Next") : page.step < 0 ? qsTr("Done") : qsTr("Continue")

            onClicked: page.puzzles.solved ? page.next() : page.puzzles.showAnswer()
        }
    }

    onHintRequested: puzzles.showAnswer()
    onKeyPressed: event => {
        event.accepted = puzzles.solved && [Qt.Key_Enter, Qt.Key_Return].includes(event.key);
        if (event.accepted)
            next();
    }
    onMoveRequested: direction => puzzles.tryMove(direction)

    // The task gives way to the answer, so that a short window shows that without scrolling.
    Commentary {
        heading: page.puzzles.verdict || (page.puzzles.ready ? qsTr("Your move") : "")
        headingColor: page.succeeded ? Theme.success : page.puzzles.solved ? Theme.ink : Theme.accent
        headingSize: Theme.titleSize
        lines: 2
        text: page.puzzles.feedback || page.puzzles.task
    }

    Caption {
        font.pixelSize: Theme.bodySize
        objectName: "task"
        text: page.puzzles.task
        visible: page.puzzles.feedback !== "" && !page.puzzles.solved
    }
}
