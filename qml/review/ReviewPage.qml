pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// The story of a game: its turning points, and the habits behind them.
BoardPage {
    id: page

    readonly property bool hasMoments: moments.length > 0
    readonly property list<int> moments: review.turningPoints
    readonly property ReplayModel replay: review.replay
    readonly property ReviewModel review: ReviewModel {
        gameName: page.gameName
        narrator: page.services.narrator
        notices: page.services.notices
        session: page.services.session

        onFailed: Qt.callLater(page.close)
    }

    function findBetterMoves(): void {
        if (!review.hasKeyMoments)
            return;
        pages.pushPage("learn/PuzzlePage.qml", {
            review
        });
    }

    function analyse(showsBetterLine: bool): void {
        review.tellStory(false);
        pages.pushPage("analysis/AnalysisPage.qml", {
            review,
            showsBetterLine
        });
    }

    boardDescription: qsTr("Up and Down go from one turning point to the next, and Enter lets you find the better move. Left and Right open the analysis board. R reads the board.")
    spotlight: replay.markedCells
    boardShare: 0.42
    leadHeight: replay.length > 0 && height >= 8 * Theme.plotHeight ? Theme.plotHeight + Theme.gap : 0
    model: replay
    objectName: "reviewPage"
    title: qsTr("Review")

    actions: IconButton {
        labelled: Theme.textScale < 1.5
        objectName: "allMoves"
        path: Icons.statistics
        text: qsTr("Analyse")
        visible: page.replay.length > 0

        onClicked: page.analyse(false)
    }
    lead: ProspectsGraph {
        Accessible.name: qsTr("Prospects")
        Accessible.role: Accessible.Chart
        review: page.review
        width: parent.width

        MouseArea {
            anchors.fill: parent
            enabled: page.hasMoments

            onClicked: mouse => {
                const aim = (parent as ProspectsGraph).positionAt(mouse.x);
                page.replay.goTo(Array.from(page.moments).sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim))[0]);
            }
        }
    }
    overlay: BoardArrow {
        Accessible.name: qsTr("The move played")
        board: page.board
        direction: page.replay.playedDirection
        objectName: "playedArrow"
        outlined: true
    }
    pinned: PushButton {
        objectName: "findBetterMove"
        primary: true
        text: qsTr("Find the better move")
        visible: page.review.hasKeyMoments
        width: parent.width

        onClicked: page.findBetterMoves()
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
            analyse(false);
            replay.step(step);
        }
    }

    ReviewSummary {
        review: page.review

        onButtonGone: page.board.forceActiveFocus()
    }

    Segmented {
        Accessible.name: qsTr("Turning points")
        Accessible.role: Accessible.Grouping
        current: page.replay.position
        labels: Array.from(page.moments, position => qsTr("Move %1").arg(position + 1))
        objectName: "moment"
        values: Array.from(page.moments, String)
        visible: page.moments.length > 1

        onChosen: value => page.replay.goTo(Number(value))
    }

    TurningPoint {
        review: page.review
        visible: page.hasMoments
    }
    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap
        visible: page.hasMoments

        PushButton {
            enabled: page.replay.betterDirection >= 0
            objectName: "betterLine"
            text: qsTr("See the better line")

            onClicked: page.analyse(true)
        }
        RetryButton {
            host: page
            review: page.review
        }
    }
    HabitList {
        Layout.topMargin: Theme.smallGap
        habits: page.review.habits
        commands: page.commands
    }

    LinkRow {
        Layout.fillWidth: true
        objectName: "allMovesLink"
        path: Icons.statistics
        summary: qsTr("Replay the game, and try any move")
        text: qsTr("Analyse")
        visible: page.review.complete && !page.hasMoments && page.replay.length > 0

        onClicked: page.analyse(false)
    }
}
