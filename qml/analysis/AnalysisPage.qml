import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// One board for replaying a game, trying any move, and setting up a position.
BoardPage {
    id: page

    readonly property AnalysisModel analysis: AnalysisModel {
        narrator: page.services.narrator
        review: page.review
        session: page.services.session
        settings: page.services.settings
    }
    property bool editing: review === null
    readonly property EditorModel editor: EditorModel {
        draft: page.review ? page.ownDraft : page.services.positionDraft
        narrator: page.services.narrator
        notices: page.services.notices
        session: page.services.session
    }
    readonly property bool inBackground: Device.inBackground
    readonly property bool inGame: !editing && analysis.inGame
    // So that editing a reviewed game leaves alone what the player has set up.
    readonly property PositionDraft ownDraft: PositionDraft {}
    readonly property ReplayModel replay: review?.replay ?? null
    property ReviewModel review: null
    property bool showsBetterLine: false

    function askCoach(): void {
        if (editing && !editor.playable)
            return;
        withCoach(() => {
            if (editing)
                analysis.take(editor);
            setEditing(false);
            analysis.askCoach();
        });
    }
    function edit(): void {
        if (!editing) {
            analysis.pause();
            editor.startFrom(analysis);
        }
        setEditing(true);
    }
    function play(): void {
        if (editing && !editor.playable)
            return;
        if (editing)
            analysis.take(editor);
        analysis.play();
        pages.showBoard();
    }
    function setEditing(isEditing: bool): void {
        // The button that was pressed is about to go.
        board.forceActiveFocus();
        editing = isEditing;
    }
    function takeKey(event: var): void {
        const actions = {
            [Qt.Key_Comma]: () => analysis.step(-1),
            [Qt.Key_Period]: () => analysis.step(1),
            [Qt.Key_Space]: () => analysis.togglePlaying(),
            [Qt.Key_E]: () => edit(),
            [Qt.Key_BracketLeft]: () => replay?.skip(-1),
            [Qt.Key_BracketRight]: () => replay?.skip(1),
            [Qt.Key_Home]: () => replay?.goTo(0),
            [Qt.Key_End]: () => replay?.goTo(replay.length)
        };
        event.accepted = event.key in actions && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier));
        if (event.accepted)
            actions[event.key]();
    }
    // Advice on the board of the game in progress is a hint in that game.
    function withCoach(action: var): void {
        if (analysis.isGameInProgress(model))
            commands.gate.ask(Session.Hint, action);
        else
            action();
    }

    boardDescription: editing ? qsTr("The arrow keys choose a cell. Type a tile's number, or press Delete for none. T analyses the position, Enter plays it, and R reads the board.") : qsTr("The arrow keys try a move. Comma and full stop step back and on, the square brackets go from one mistake to the next, and Space plays. T reads the coach's values, E edits the position, and R reads the board.")
    boardShare: review ? 0.42 : 0.5
    gameName: review?.gameName ?? ""
    model: editing ? editor : analysis
    objectName: "analysisPage"
    spotlight: editing ? [] : inGame ? replay.markedCells : analysis.hint.markedCells
    takesPositions: true
    title: editing ? qsTr("Set up a position") : qsTr("Analysis")

    actions: IconButton {
        labelled: Theme.textScale < 1.5
        objectName: "edit"
        path: Icons.practice
        text: qsTr("Edit")
        visible: !page.editing

        onClicked: page.edit()
    }
    overlay: [
        SwipeArea {
            anchors.fill: parent
            visible: !page.editing

            onSwiped: direction => page.moveRequested(direction)
        },
        MouseArea {
            // For DoubleTapGuard.
            readonly property bool takesDoubleTaps: true

            anchors.fill: parent
            visible: page.editing

            onPressed: mouse => {
                page.editor.tap(page.board.cellAt(Qt.point(mouse.x, mouse.y)));
                page.board.forceActiveFocus();
            }
        },
        CellRing {
            board: page.board
            cell: page.editing ? page.editor.selectedCell : -1
            objectName: "selection"
        },
        BoardArrow {
            Accessible.name: qsTr("The move played")
            board: page.board
            direction: page.inGame ? page.replay.playedDirection : -1
            objectName: "playedArrow"
            outlined: true
        },
        BoardArrow {
            Accessible.name: qsTr("The better move")
            board: page.board
            direction: page.editing ? -1 : page.inGame ? page.replay.betterDirection : page.analysis.hint.bestDirection
            objectName: "betterArrow"
        }
    ]

    Component.onCompleted: {
        if (showsBetterLine)
            analysis.playBetterLine();
    }
    onHintRequested: askCoach()
    onInBackgroundChanged: analysis.pause()
    onKeyPressed: event => {
        if (editing)
            editorPanel.takeKey(event);
        else
            takeKey(event);
    }
    onMoveRequested: direction => {
        if (editing)
            editor.moveSelection(direction);
        else if (!analysis.withheld)
            analysis.move(direction);
        else if (analysis.isGameInProgress(analysis))
            withCoach(() => analysis.move(direction));
        else
            analysis.blocked(direction);
    }
    onPositionOffered: text => {
        edit();
        editor.take(text);
    }
    onUndoRequested: {
        if (!editing)
            analysis.step(-1);
    }

    EditorPanel {
        id: editorPanel

        editor: page.editor
        importExport: page.services.importExport
        visible: page.editing

        onAnalysisRequested: page.askCoach()
        onPlayRequested: page.play()
    }
    // First, so that nothing that changes with the move shifts it under the finger.
    LateLoader {
        Layout.fillWidth: true
        file: "analysis/ProspectsChart.qml"
        needed: page.review !== null && !page.editing
        properties: ({
                review: page.review
            })
    }
    LineControls {
        analysis: page.analysis
        replay: page.replay
        visible: !page.editing
    }
    LateLoader {
        Layout.fillWidth: true
        file: "analysis/MoveComment.qml"
        needed: page.inGame
        properties: ({
                replay: page.replay
            })
    }
    Commentary {
        heading: page.analysis.heading
        lines: page.review ? 3 : 2
        text: page.analysis.comment
        visible: !page.editing && !page.inGame
    }
    HintPanel {
        Layout.fillWidth: true
        fatalDirection: page.inGame && page.replay.nextWasFatal ? page.replay.playedDirection : -1
        hint: page.analysis.hint
        visible: !page.editing && page.analysis.playable && !page.analysis.withheld

        onMoveRequested: direction => page.moveRequested(direction)
    }
    Caption {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("An unfinished game stands here. Asking the coach counts as a hint in it.")
        visible: !page.editing && page.analysis.withheld
    }
    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap
        visible: !page.editing || page.review !== null

        PushButton {
            objectName: "askCoach"
            text: qsTr("Ask the coach")
            visible: !page.editing && page.analysis.withheld

            onClicked: page.askCoach()
        }
        PushButton {
            objectName: "returnToGame"
            text: qsTr("Back to the game")
            visible: page.review !== null && !page.inGame

            onClicked: {
                page.setEditing(false);
                page.analysis.returnToGame();
            }
        }
        RetryButton {
            host: page
            review: page.review
            visible: page.inGame
        }
        PushButton {
            enabled: page.analysis.playable
            objectName: "playPosition"
            text: qsTr("Play from here")
            visible: !page.editing && !page.inGame

            onClicked: page.play()
        }
    }
    PushButton {
        Layout.fillWidth: true
        objectName: "drill"
        text: qsTr("Drill this endgame")
        visible: !page.editing && page.analysis.solved

        onClicked: {
            page.analysis.pause();
            page.pages.pushPage("learn/EndgamePage.qml", {
                analysis: page.analysis
            });
        }
    }
    LateLoader {
        Layout.fillWidth: true
        file: "analysis/GameOverview.qml"
        needed: page.review !== null && !page.editing
        properties: ({
                review: page.review
            })
    }
}
