pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

BoardPage {
    id: page

    readonly property bool inBackground: Device.inBackground
    required property Narrator narrator
    readonly property ReplayModel replay: review.replay
    required property ReviewModel review

    boardDescription: qsTr("Left and Right step through the game, Up and Down go from one weak move to the next, and Space plays it. R reads the board.")
    boardShare: 0.42
    model: replay
    objectName: "reviewPage"
    title: qsTr("Review")

    overlay: [
        BoardArrow {
            Accessible.name: qsTr("The move played")
            board: page.board
            direction: page.replay.playedDirection
            objectName: "playedArrow"
            outlined: true
        },
        BoardArrow {
            Accessible.name: qsTr("The better move")
            board: page.board
            direction: page.replay.betterDirection
            objectName: "betterArrow"
        }
    ]

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_Left]: () => replay.step(-1),
            [Qt.Key_Right]: () => replay.step(1),
            [Qt.Key_Up]: () => replay.skip(-1),
            [Qt.Key_Down]: () => replay.skip(1),
            [Qt.Key_Home]: () => replay.goTo(0),
            [Qt.Key_End]: () => replay.goTo(replay.length),
            [Qt.Key_Space]: () => replay.togglePlaying(),
            [Qt.Key_R]: () => narrator.read(replay)
        };
        event.accepted = event.key in actions;
        if (event.accepted)
            actions[event.key]();
    }
    T.StackView.onRemoved: review.close()
    onInBackgroundChanged: replay.pause()

    ReviewSummary {
        review: page.review

        onButtonGone: page.board.forceActiveFocus()
    }

    ProspectsChart {
        review: page.review
    }

    ReplayControls {
        replay: page.replay
    }

    MoveComment {
        replay: page.replay
    }

    PushButton {
        Layout.fillWidth: true
        enabled: page.replay.canPlayOn
        objectName: "tryAgain"
        primary: enabled
        text: qsTr("Try again from here")

        onClicked: {
            page.review.tryAgain();
            page.showGame();
        }
    }

    Section {
        Layout.topMargin: Theme.gap
        title: qsTr("The moves that cost most")
        visible: page.review.costliestMoves.length > 0

        CardColumn {
            padding: Theme.smallGap

            EqualRow {
                Layout.fillWidth: true
                spacing: Theme.wordGap

                Repeater {
                    model: page.review.gradeTitles.length

                    Figure {
                        required property int index

                        caption: page.review.gradeTitles[index]
                        number: page.review.gradeCounts[index]
                    }
                }
            }
        }

        // By number, so that the row with the keys stays while the list fills in.
        Repeater {
            model: page.review.mostCostlyMoves

            CostlyMoveRow {
                required property int index

                isShown: page.replay.position === move?.position
                move: page.review.costliestMoves[index]

                onClicked: page.replay.goTo(move.position)
            }
        }
    }
}
