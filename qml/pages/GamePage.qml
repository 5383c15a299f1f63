import QtQuick
import Twenty48
import Twenty48.Models

BoardKeys {
    id: page

    // False while something lies over the page.
    property bool acceptsInput: true
    readonly property bool ended: game.state !== GameModel.Playing
    required property GameModel game
    readonly property int gameState: game.state
    required property SettingsModel settings

    signal menuRequested(anchor: Item)

    function play(direction: int): void {
        game.move(direction);
        if (!ended)
            board.forceActiveFocus();
    }

    function takeFocus(): void {
        board.focus = true;
        if (visible)
            endPanel.focusDefault();
    }

    Component.onCompleted: takeFocus()
    onGameStateChanged: Qt.callLater(takeFocus)
    onMoveRequested: direction => play(direction)
    onRedoRequested: game.redo()
    onUndoRequested: game.undo()
    onVisibleChanged: takeFocus()

    Shortcut {
        enabled: page.visible
        sequences: [StandardKey.Undo]

        onActivated: page.game.undo()
    }

    Shortcut {
        enabled: page.visible
        sequences: [StandardKey.Redo]

        onActivated: page.game.redo()
    }

    Connections {
        function onMerged(): void {
            Device.vibrate();
        }

        enabled: page.settings.vibrates
        target: page.game
    }

    GameLayout {
        id: layout

        controlsHeight: toolbar.implicitHeight + (showsArrows ? arrows.implicitHeight + Theme.smallGap : 0) + (page.game.isFirstGame ? tip.implicitHeight + Theme.smallGap : 0)
        ended: page.ended
        headerHeight: header.implicitHeight
        height: page.height
        panelHeight: endPanel.implicitHeight
        showsArrows: page.settings.showsArrows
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
        stacked: layout.stacksHeader
        visible: opacity > 0
        width: layout.columnWidth
        x: layout.columnX
        y: layout.headerY
    }

    BoardView {
        id: board

        activeFocusOnTab: true
        focus: true
        game: page.game
        scale: layout.shownBoardSide / side
        side: layout.boardSide
        transformOrigin: Item.TopLeft
        x: layout.boardX
        y: layout.boardY
    }

    Label {
        id: tip

        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: layout.landscape ? Text.AlignLeft : Text.AlignHCenter
        objectName: "tip"
        text: Device.hasKeyboard ? qsTr("Swipe or press the arrow keys to join equal tiles.") : qsTr("Swipe to join equal tiles.")
        visible: page.game.isFirstGame && page.game.moveCount === 0 && !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.tipY
    }

    ArrowPad {
        id: arrows

        visible: page.settings.showsArrows && !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: toolbar.y - Theme.smallGap - height

        onMoveRequested: direction => {
            page.game.move(direction);
            if (page.ended)
                guard.restart();
        }
    }

    GameToolbar {
        id: toolbar

        game: page.game
        visible: !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height

        onMenuRequested: anchor => page.menuRequested(anchor)
    }

    EndPanel {
        id: endPanel

        game: page.game
        opacity: layout.reveal
        visible: page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height + Math.round((1 - layout.reveal) * Theme.margin)

        onMenuRequested: anchor => page.menuRequested(anchor)
    }

    // The panel appears where the arrows were, under a finger that may still be tapping.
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
