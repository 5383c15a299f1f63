pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The replay of the game under review.
BoardPage {
    id: page

    readonly property bool inBackground: Device.inBackground
    readonly property ReplayModel replay: review.replay
    required property ReviewModel review

    boardDescription: qsTr("Left and Right step through the game, Up and Down go from one mistake to the next, and Space plays it. R reads the board.")
    boardShare: 0.42
    gameName: review.gameName
    model: replay
    objectName: "movesPage"
    title: qsTr("All moves")

    overlay: [
        ReplayMarks {
            board: page.board
            replay: page.replay
        },
        BoardArrow {
            Accessible.name: qsTr("The better move")
            board: page.board
            direction: page.replay.betterDirection
            objectName: "betterArrow"
        }
    ]

    onInBackgroundChanged: replay.pause()
    onKeyPressed: event => {
        event.accepted = [Qt.Key_Home, Qt.Key_End, Qt.Key_Space].includes(event.key);
        if (event.key === Qt.Key_Space)
            replay.togglePlaying();
        else if (event.accepted)
            replay.goTo(event.key === Qt.Key_Home ? 0 : replay.length);
    }
    onMoveRequested: direction => {
        if (direction === Direction.Left || direction === Direction.Right)
            replay.step(direction === Direction.Left ? -1 : 1);
        else
            replay.skip(direction === Direction.Up ? -1 : 1);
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

    ReplayActions {
        host: page
        review: page.review
    }

    SwitchRow {
        isOn: page.replay.atOwnPace
        objectName: "ownPace"
        summary: page.replay.clock
        text: qsTr("Replay in real time")
        visible: page.replay.isTimed

        onClicked: page.replay.atOwnPace = !isOn
    }

    CardColumn {
        Layout.topMargin: Theme.smallGap
        padding: Theme.smallGap
        visible: page.review.costliestMoves.length > 0

        EqualRow {
            Layout.fillWidth: true
            spacing: Theme.wordGap

            Repeater {
                model: page.review.grades.length

                Figure {
                    required property int index

                    caption: page.review.grades[index].title
                    number: page.review.grades[index].count
                }
            }
        }
    }

    Section {
        Layout.topMargin: Theme.smallGap
        title: qsTr("The moves that cost most")
        visible: page.review.costliestMoves.length > 0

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
