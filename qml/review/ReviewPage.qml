pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// The story of a game: the moments that decided it, and the habits behind them.
BoardPage {
    id: page

    readonly property bool hasMoments: moments.length > 0
    readonly property list<int> moments: review.keyMoments
    readonly property ReplayModel replay: review.replay
    readonly property ReviewModel review: ReviewModel {
        gameName: page.gameName
        narrator: page.services.narrator
        notices: page.services.notices
        session: page.services.session

        onFailed: Qt.callLater(page.close)
    }

    function findBetterMoves(): void {
        if (!hasMoments)
            return;
        pages.pushPage("learn/PuzzlePage.qml", {
            review
        });
    }

    function showAllMoves(): void {
        review.tellStory(false);
        pages.pushPage("review/MovesPage.qml", {
            review
        });
    }

    boardDescription: qsTr("Up and Down go from one key moment to the next, and Enter lets you find the better move. Left and Right step through all the moves. R reads the board.")
    boardShare: 0.4
    model: replay
    objectName: "reviewPage"
    title: qsTr("Review")

    actions: IconButton {
        labelled: Theme.textScale < 1.5
        objectName: "allMoves"
        path: Icons.statistics
        text: qsTr("All moves")
        visible: page.replay.length > 0

        onClicked: page.showAllMoves()
    }
    overlay: ReplayMarks {
        board: page.board
        replay: page.replay
    }

    T.StackView.onActivating: review.tellStory(true)
    onKeyPressed: event => {
        event.accepted = [Qt.Key_Enter, Qt.Key_Return].includes(event.key);
        if (event.accepted)
            findBetterMoves();
    }
    onMoveRequested: direction => {
        const step = direction === Direction.Left || direction === Direction.Up ? -1 : 1;
        if (direction === Direction.Up || direction === Direction.Down) {
            replay.goTo(moments[moments.indexOf(replay.position) + step] ?? replay.position);
        } else if (replay.length > 0) {
            showAllMoves();
            replay.step(step);
        }
    }

    ReviewSummary {
        review: page.review

        onButtonGone: page.board.forceActiveFocus()
    }

    Segmented {
        Accessible.name: qsTr("Key moments")
        Accessible.role: Accessible.Grouping
        current: page.replay.position
        labels: Array.from(page.moments, position => qsTr("Move %1").arg(position + 1))
        objectName: "moment"
        values: Array.from(page.moments, String)
        visible: page.moments.length > 1

        onChosen: value => page.replay.goTo(Number(value))
    }

    Commentary {
        heading: page.replay.heading
        text: page.replay.fault
        visible: page.hasMoments
    }

    PushButton {
        Layout.fillWidth: true
        objectName: "findBetterMove"
        primary: true
        text: qsTr("Find the better move")
        visible: page.hasMoments

        onClicked: page.findBetterMoves()
    }

    ReplayActions {
        host: page
        review: page.review
        visible: page.hasMoments
    }

    HabitList {
        Layout.topMargin: Theme.smallGap
        habits: page.review.habits
        pages: page.pages
    }

    LinkRow {
        Layout.fillWidth: true
        objectName: "allMovesLink"
        path: Icons.statistics
        summary: qsTr("Replay the game, with its chart")
        text: qsTr("All moves")
        visible: page.review.complete && !page.hasMoments && page.replay.length > 0

        onClicked: page.showAllMoves()
    }
}
