import QtQuick
import Twenty48
import Twenty48.Models

BoardKeys {
    id: page

    property bool acceptsSwipes: true
    readonly property bool ended: game.state !== GameModel.Playing
    required property GameModel game
    readonly property int gameState: game.state

    signal newGameRequested
    signal settingsRequested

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
    onVisibleChanged: takeFocus()

    GameLayout {
        id: layout

        controlsHeight: tip.implicitHeight + Theme.smallGap + toolbar.implicitHeight
        ended: page.ended
        headerHeight: header.implicitHeight
        height: page.height
        panelHeight: endPanel.implicitHeight
        width: page.width
    }

    SwipeArea {
        anchors.fill: parent
        enabled: page.acceptsSwipes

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
        text: qsTr("Swipe or press the arrow keys to join equal tiles.")
        visible: page.game.moveCount === 0 && !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.tipY
    }

    GameToolbar {
        id: toolbar

        visible: !page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height

        onNewGameRequested: page.newGameRequested()
        onSettingsRequested: page.settingsRequested()
    }

    EndPanel {
        id: endPanel

        game: page.game
        opacity: layout.reveal
        visible: page.ended
        width: layout.columnWidth
        x: layout.columnX
        y: layout.columnBottom - height + Math.round((1 - layout.reveal) * Theme.margin)

        onNewGameRequested: page.newGameRequested()
        onSettingsRequested: page.settingsRequested()
    }
}
