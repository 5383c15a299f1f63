import QtQuick
import Twenty48
import Twenty48.Models

BoardKeys {
    id: page

    readonly property bool acceptsInput: !covered && !(menu.item as ActionMenu)?.visible
    readonly property bool autoplaying: coach.autoplaying
    readonly property real barHeight: Math.max(toolbar.implicitHeight, autoplaying ? autoplayBar.implicitHeight : 0)
    readonly property CoachModel coach: services.coach
    required property Commands commands
    // True while a dialog lies over the page.
    required property bool covered
    readonly property bool ended: game.state !== GameModel.Playing
    readonly property GameModel game: services.game
    readonly property int gameState: game.state
    readonly property Narrator narrator: services.narrator
    required property Services services
    readonly property Settings settings: services.settings

    function openMenu(anchor: Item): void {
        if (!menu.item)
            menu.setSource(Qt.resolvedUrl("GameMenu.qml"), {
                commands
            });
        (menu.item as ActionMenu).openAt(anchor);
    }

    function play(direction: int): void {
        game.move(direction);
        if (!ended) {
            board.forceActiveFocus();
            board.focusReason = Qt.OtherFocusReason;
        }
    }

    function swapBars(): void {
        // The keys would otherwise stay with a button that has gone.
        if (acceptsInput)
            takeFocus();
        if (ended)
            guard.restart();
    }

    function takeFocus(): void {
        board.focus = true;
        if (visible && ended)
            (endPanel.item as EndPanel).focusDefault();
    }

    commandKeys: commands.boardKeys

    Component.onCompleted: Qt.callLater(takeFocus)
    onAutoplayingChanged: Qt.callLater(swapBars)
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
        function onMerged(): void {
            Device.vibrate();
        }

        enabled: page.settings.vibrates
        target: page.game
    }

    GameLayout {
        id: layout

        controlsHeight: page.barHeight + (showsArrows ? arrows.implicitHeight + Theme.smallGap : 0)
        ended: page.ended
        headerHeight: header.implicitHeight
        height: page.height
        hintHeight: hintPanel.implicitHeight
        panelHeight: endPanel.implicitHeight
        showsArrows: page.settings.showsArrows
        tipHeight: page.game.isFirstGame ? tip.implicitHeight : 0
        width: page.width
    }

    SwipeArea {
        anchors.fill: parent
        enabled: page.acceptsInput

        onSwiped: direction => page.play(direction)
    }

    GameHeader {
        id: header

        game: page.game
        opacity: layout.headerOpacity
        prefersStack: layout.stacksHeader
        showsTitle: layout.showsTitle
        visible: opacity > 0 && !(hintPanel.visible && layout.hintCoversHeader)
        width: layout.columnWidth
        x: layout.columnX
        y: layout.headerY
    }

    BoardView {
        id: board

        Accessible.description: Device.hasKeyboard ? qsTr("The arrow keys move. R reads the board, and a digit reads that row.") : ""
        focus: true
        model: page.game
        scale: layout.shownBoardSide / side
        side: layout.boardSide
        transformOrigin: Item.TopLeft
        x: layout.boardX
        y: layout.boardY
    }

    LateLoader {
        anchors.fill: board
        file: "board/HintArrow.qml"
        needed: page.coach.hint.given
        properties: ({
                board,
                hint: page.coach.hint
            })
    }

    LateLoader {
        id: hintPanel

        file: "board/HintPanel.qml"
        needed: page.coach.hint.given
        properties: ({
                hint: page.coach.hint
            })
        width: layout.columnWidth
        x: layout.columnX
        y: layout.hintY

        onNeededChanged: {
            if (!needed && activeFocus)
                page.takeFocus();
        }
    }

    Connections {
        function onMoveRequested(direction: int): void {
            page.play(direction);
            if (page.ended)
                guard.restart();
        }

        target: hintPanel.item
    }

    Label {
        id: tip

        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: layout.landscape ? Text.AlignLeft : Text.AlignHCenter
        objectName: "tip"
        text: Device.hasKeyboard ? qsTr("Join equal tiles with arrow keys or swipes.") : qsTr("Swipe to join equal tiles.")
        visible: layout.showsTip && page.game.moveCount === 0 && !page.ended && !hintPanel.visible
        width: layout.columnWidth
        x: layout.columnX
        y: layout.tipY
    }

    LateLoader {
        id: arrows

        file: "game/ArrowPad.qml"
        needed: page.settings.showsArrows && !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - page.barHeight - Theme.smallGap - height
    }

    Connections {
        function onMoveRequested(direction: int): void {
            page.game.move(direction);
            if (page.ended)
                guard.restart();
        }

        target: arrows.item
    }

    GameToolbar {
        id: toolbar

        commands: page.commands
        game: page.game
        visible: !page.ended && !page.autoplaying
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height

        onMenuRequested: anchor => page.openMenu(anchor)
    }

    LateLoader {
        id: autoplayBar

        file: "game/AutoplayBar.qml"
        needed: page.autoplaying
        properties: ({
                coach: page.coach
            })
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height
    }

    LateLoader {
        id: endPanel

        file: "game/EndPanel.qml"
        height: layout.shownPanelHeight
        needed: page.ended
        opacity: layout.reveal
        properties: ({
                commands: page.commands,
                game: page.game
            })
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height + Math.round((1 - layout.reveal) * Theme.margin)
    }

    Connections {
        function onMenuRequested(anchor: Item): void {
            page.openMenu(anchor);
        }

        target: endPanel.item
    }

    Loader {
        id: menu
    }

    // The panel appears where other buttons were, under a finger that may still be tapping.
    MouseArea {
        anchors.fill: endPanel
        objectName: "tapGuard"
        visible: guard.running && page.ended

        Timer {
            id: guard

            interval: Theme.guardTime
        }
    }
}
