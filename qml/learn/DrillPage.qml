import QtQuick
import Twenty48
import Twenty48.Models

// What a mission and an endgame share.
ExercisePage {
    id: page

    required property DrillModel drill
    // With large text, the button that leads on needs the whole row.
    readonly property bool isCramped: leadButton.visible && Theme.textScale > 1.25

    function leadOn(): void {
        board.forceActiveFocus();
        if (drill.succeeded)
            goOn();
        else if (drill.slip > 0)
            drill.takeBack(drill.moveCount - drill.slip + 1);
        else
            drill.restart();
    }

    boardDescription: qsTr("The arrow keys move. T shows the best move, U takes one back, and R reads the board.")
    isPlayable: drill.playable
    model: drill
    succeeded: drill.succeeded
    title: drill.title

    overlay: [
        CellRing {
            board: page.board
            border.color: Theme.success
            cell: page.drill.ringedCell
        },
        BoardArrow {
            Accessible.name: qsTr("The best move")
            board: page.board
            direction: page.drill.bestDirection
            objectName: "betterArrow"
        },
        Celebration {
            id: celebration

            anchors.fill: parent
            board: page.board
        }
    ]

    pinned: EqualRow {
        spacing: Theme.smallGap
        width: parent.width

        IconButton {
            enabled: page.drill.moveCount > 0
            labelled: true
            objectName: "takeBack"
            path: Icons.undo
            takesDoubleTaps: true
            text: qsTr("Undo")
            visible: !page.isCramped

            onClicked: page.undoRequested()
        }
        PushButton {
            id: leadButton

            objectName: "leadOn"
            primary: true
            text: page.succeeded ? (page.step < 0 ? qsTr("Done") : qsTr("Continue")) : page.drill.slip > 0 ? qsTr("Retry from move %1").arg(page.drill.slip) : qsTr("Try again")
            visible: !page.drill.playable && page.drill.moveCount > 0

            onClicked: page.leadOn()
        }
        IconButton {
            enabled: page.drill.playable
            visible: !leadButton.visible
            labelled: true
            objectName: "showBest"
            path: Icons.hint
            text: qsTr("Hint")

            onClicked: page.drill.showBest()
        }
        IconButton {
            enabled: page.drill.moveCount > 0 || !page.drill.playable
            labelled: true
            objectName: "restart"
            path: Icons.newGame
            text: qsTr("Start again")
            visible: !page.isCramped

            onClicked: page.drill.restart()
        }
    }

    onHintRequested: drill.showBest()
    onKeyPressed: event => {
        event.accepted = leadButton.visible && [Qt.Key_Enter, Qt.Key_Return].includes(event.key);
        if (event.accepted)
            leadOn();
    }
    onMoveRequested: direction => drill.move(direction)
    onSucceededChanged: {
        if (succeeded && Theme.confettiTime > 0)
            celebration.burst(12, 0, true);
    }
    onUndoRequested: drill.takeBack(1)

    Commentary {
        heading: page.drill.standing
        headingColor: page.succeeded ? Theme.success : Theme.ink
        headingSize: Theme.titleSize
        lines: 3
        text: page.drill.comment
    }
}
