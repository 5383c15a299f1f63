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
    property point handsPull
    readonly property Narrator narrator: services.narrator
    required property Services services
    readonly property Settings settings: services.settings
    // On a small screen, a question needs their room too.
    readonly property bool stripCoversControls: commands.holdsMoves && layout.stripHeight < 2 * Theme.stripRow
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
                Device.vibrate(largestMerge);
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
            celebration.needed = true;
            (celebration.item as Celebration).burst(page.game.highestCell, page.game.highestTile, isGrand);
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
        id: swipes

        anchors.fill: parent
        enabled: page.acceptsInput

        onSwiped: direction => page.play(direction)
    }
    GameHeader {
        id: header

        readonly property bool tellsEnding: page.ended && !strip.showsEndTitle

        progress: page.services.progress
        showsStar: !page.game.isFirstGame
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
        pull: page.ended || page.commands.holdsMoves ? Qt.point(0, 0) : hand.needed && swipes.pull === Qt.point(0, 0) ? page.handsPull : swipes.pull
        showsTiles: !splits.needed
        side: layout.boardSide
        spotlight: page.services.coachedGame.stopped ? page.services.coachedGame.markedCells : page.services.hint.markedCells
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
        height: page.stripCoversControls ? layout.columnBottom - layout.stripY : layout.stripHeight
        offersToday: !layout.isDesktop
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
        id: hand

        anchors.fill: board
        file: "game/SwipeHand.qml"
        needed: !Device.hasKeyboard && page.game.isFirstGame && !page.game.canUndo && !page.game.canRedo
        properties: ({
                board,
                cell: Qt.binding(() => page.game.highestCell)
            })
    }
    Connections {
        function onPulled(pull: point): void {
            page.handsPull = pull;
        }

        target: hand.item
    }
    LateLoader {
        anchors.fill: board
        file: "board/Crown.qml"
        needed: board.glows && board.showsTiles
        properties: ({
                board,
                cell: Qt.binding(() => page.game.highestCell)
            })
    }

    LateLoader {
        id: celebration

        anchors.fill: board
        file: "board/Celebration.qml"
        needed: false
        properties: ({
                board
            })
    }
    LateLoader {
        id: splits

        readonly property bool isDue: strip.showsClock && (page.ended || page.services.clock.finish !== "") && page.services.clock.splits.length > 0
        property bool isPutAway: false

        anchors.fill: board
        file: "game/SplitTable.qml"
        needed: isDue && !isPutAway
        properties: ({
                clock: page.services.clock
            })

        onIsDueChanged: isPutAway = false
    }
    Connections {
        function onClicked(): void {
            splits.isPutAway = true;
            page.takeFocus();
        }

        target: splits.item
    }
    LateLoader {
        file: "game/SidePanel.qml"
        // The first screen stays bare.
        needed: layout.hasSidePanel && page.gameState !== GameModel.Stuck && !(page.game.isFirstGame && page.game.moveCount === 0)
        properties: ({
                game: page.game,
                progress: page.services.progress,
                showsClock: Qt.binding(() => page.settings.showsClock)
            })
        width: layout.columnWidth
        x: layout.columnX
        y: strip.y + strip.height + Theme.smallGap
    }
    Loader {
        id: lossPanel

        // Its review is of one ending, and stops while another page is open. Nobody has asked for the
        // coach, so it must not cost a download that the player wants to save.
        readonly property bool needed: layout.hasSidePanel && page.gameState === GameModel.Stuck && page.game.canUndo && page.visible && !page.services.browserNotices.savesData

        function renew(): void {
            source = "";
            if (needed)
                setSource(Qt.resolvedUrl("LossPanel.qml"), {
                    commands: page.commands
                });
        }

        width: layout.columnWidth
        x: layout.columnX
        y: strip.y + strip.height + Theme.smallGap

        onNeededChanged: Qt.callLater(renew)

        Connections {
            function onDealt(): void {
                Qt.callLater(lossPanel.renew);
            }

            target: page.game
        }
    }
    LateLoader {
        id: arrows

        enabled: !page.ended
        file: "board/ArrowPad.qml"
        needed: page.settings.showsArrows
        visible: needed && !page.stripCoversControls
        width: layout.controlsWidth
        x: layout.controlsX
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
        hasMenu: !layout.isDesktop
        visible: !page.stripCoversControls
        width: layout.controlsWidth
        x: layout.controlsX
        y: layout.columnBottom - height

        onMenuRequested: anchor => page.openMenu(anchor)
    }

    LateLoader {
        file: "game/Navigation.qml"
        needed: layout.isDesktop
        properties: ({
                commands: page.commands
            })
        width: layout.columnWidth - Theme.largeGap
        x: layout.boardX - layout.sideColumnGap - layout.columnWidth
        y: layout.boardY
    }
    Loader {
        id: menu
    }
}
