import QtQuick
import Twenty48
import Twenty48.Models

BoardKeys {
    id: page

    readonly property bool acceptsInput: !covered && !(menu.item as ActionMenu)?.visible
    readonly property bool autoplaying: coach.autoplaying
    readonly property HintsAndAutoplay coach: services.coach
    required property Commands commands
    // True while a dialog lies over the page.
    required property bool covered
    readonly property bool ended: game.state !== GameModel.Playing
    readonly property GameModel game: services.game
    readonly property int gameState: game.state
    readonly property Narrator narrator: services.narrator
    required property Services services
    readonly property Settings settings: services.settings
    required property real warningHeight

    function openMenu(anchor: Item): void {
        if (!menu.item)
            menu.setSource(Qt.resolvedUrl("GameMenu.qml"), {
                commands
            });
        (menu.item as ActionMenu).openAt(anchor);
    }

    function play(direction: int): void {
        if (!ended) {
            board.forceActiveFocus();
            board.focusReason = Qt.OtherFocusReason;
        }
        commands.play(direction);
    }

    function takeFocus(): void {
        board.focus = true;
        if (visible && ended)
            strip.focusEnding();
    }

    commandKeys: commands.boardKeys

    Component.onCompleted: Qt.callLater(takeFocus)
    // The keys would otherwise stay where Stop was, which is Hint.
    onAutoplayingChanged: {
        if (acceptsInput)
            Qt.callLater(takeFocus);
    }
    onBoardReadingRequested: narrator.readBoard()
    onCommandKeyPressed: (keys, isRepeat) => commands.press(keys, isRepeat)
    onGameStateChanged: Qt.callLater(takeFocus)
    onMoveRequested: direction => play(direction)
    onRedoRequested: commands.redo.trigger()
    onRowReadingRequested: row => narrator.readRow(row)
    onSpeedChangeRequested: steps => {
        if (autoplaying)
            coach.changeSpeed(steps);
    }
    onUndoRequested: commands.undo.trigger()
    onVisibleChanged: takeFocus()

    Connections {
        function onPlayed(largestMerge: int): void {
            if (largestMerge > 0 && page.settings.vibrates)
                Device.vibrate();
        }

        function onSlid(gained: double): void {
            if (gained > 0)
                header.showGain(gained);
        }

        target: page.game
    }

    Connections {
        function onMilestoneReached(isGrand: bool): void {
            if (Theme.confettiTime === 0)
                return;
            confetti.needed = true;
            (confetti.item as Confetti).burst(board.mapToItem(page, board.centreOf(page.game.highestCell)), isGrand);
        }

        target: page.services.progress
    }

    GameLayout {
        id: layout

        compactHeaderHeight: header.compactHeight
        controlsHeight: toolbar.implicitHeight + (arrows.needed ? arrows.implicitHeight + Theme.smallGap : 0)
        height: page.height
        heroHeaderHeight: header.heroHeight
        warningHeight: page.warningHeight
        width: page.width
    }

    SwipeArea {
        anchors.fill: parent
        enabled: page.acceptsInput

        onSwiped: direction => page.play(direction)
    }

    GameHeader {
        id: header

        readonly property bool tellsEnding: page.ended && !strip.showsEndTitle

        best: page.services.progress.best
        headline: tellsEnding ? page.game.stateTitle : ""
        height: layout.headerHeight
        isHero: layout.heroHeader
        score: page.game.score
        subline: (tellsEnding && page.gameState !== GameModel.Won && strip.endRemark) || page.game.title
        width: layout.columnWidth
        x: layout.columnX
        y: layout.headerY

        onSettingsRequested: page.commands.settings.trigger()
    }

    BoardView {
        id: board

        Accessible.description: Device.hasKeyboard ? qsTr("The arrow keys move. R reads the board, and a digit reads that row.") : ""
        faded: page.gameState === GameModel.Stuck ? 1 : 0
        fadesBelow: page.ended ? page.game.highestTile : 0
        focus: true
        glows: page.ended && page.gameState !== GameModel.Stuck
        model: page.game
        side: layout.boardSide
        x: layout.boardX
        y: layout.boardY + Math.round((side - height) / 2)

        Behavior on faded {
            enabled: board.faded === 0 && Theme.endingTime > 0

            NumberAnimation {
                duration: Theme.endingTime
                easing.type: Easing.InOutQuad
            }
        }

        ScrollSwipeArea {
            anchors.fill: parent
            enabled: page.acceptsInput

            onSwiped: direction => page.play(direction)
        }
    }

    GameStrip {
        id: strip

        commands: page.commands
        height: layout.stripHeight
        offersDaily: !layout.hasSidePanel
        services: page.services
        width: layout.columnWidth
        x: layout.columnX
        y: layout.stripY

        onMoveRequested: direction => page.play(direction)
        onFocusLost: Qt.callLater(page.takeFocus)
    }

    LateLoader {
        anchors.fill: board
        file: "board/HintArrow.qml"
        needed: page.services.hint.given
        properties: ({
                board,
                hint: page.services.hint
            })
    }

    LateLoader {
        anchors.fill: board
        file: "board/CellMarks.qml"
        needed: page.services.coachedGame.stopped
        properties: ({
                board,
                cells: Qt.binding(() => page.services.coachedGame.markedCells)
            })
    }
    LateLoader {
        anchors.fill: board
        file: "board/Crown.qml"
        needed: board.glows
        properties: ({
                board,
                cell: Qt.binding(() => page.game.highestCell)
            })
    }

    LateLoader {
        file: "game/SidePanel.qml"
        // The first screen stays bare, and an ending says the same things itself.
        needed: layout.hasSidePanel && !page.ended && !(page.game.isFirstGame && page.game.moveCount === 0)
        properties: ({
                commands: page.commands,
                game: page.game,
                progress: page.services.progress,
                showsClock: Qt.binding(() => page.settings.showsClock)
            })
        width: layout.columnWidth
        x: layout.columnX
        y: Math.round((strip.y + strip.height + layout.controlsY - height) / 2)
    }

    LateLoader {
        id: arrows

        enabled: !page.ended
        file: "board/ArrowPad.qml"
        needed: page.settings.showsArrows
        width: layout.columnWidth
        x: layout.columnX
        y: layout.controlsY
    }

    Connections {
        function onMoveRequested(direction: int): void {
            page.commands.play(direction);
        }

        target: arrows.item
    }

    GameToolbar {
        id: toolbar

        autoplaying: page.autoplaying
        commands: page.commands
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height

        onMenuRequested: anchor => page.openMenu(anchor)
    }

    LateLoader {
        id: confetti

        anchors.fill: parent
        file: "board/Confetti.qml"
        needed: false
    }

    Loader {
        id: menu
    }
}
