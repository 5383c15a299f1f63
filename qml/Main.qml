import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

T.ApplicationWindow {
    id: window

    required property GameModel game
    required property SettingsModel settings

    // By URL, so that a page costs nothing until it is first opened.
    function openSettings(): void {
        if (pages.depth === 1) {
            pages.push(Qt.resolvedUrl("pages/SettingsPage.qml"), {
                "game": game,
                "settings": settings
            });
        }
    }

    function requestNewGame(): void {
        if (game.hasProgress)
            newGameDialog.open();
        else
            startNewGame();
    }

    function startNewGame(): void {
        game.newGame();
        pages.pop(null);
    }

    color: Theme.paper
    height: Math.min(700, Screen.desktopAvailableHeight - 60)
    minimumHeight: 320
    minimumWidth: 320
    title: qsTr("Twenty48")
    visible: true
    width: 480

    Binding {
        property: "zoom"
        target: Theme
        value: Math.max(1, Math.min(window.width, window.height) / 760)
    }

    T.StackView {
        id: pages

        anchors.fill: parent
        focus: true

        initialItem: GamePage {
            acceptsSwipes: !newGameDialog.visible
            game: window.game

            onNewGameRequested: window.requestNewGame()
            onSettingsRequested: window.openSettings()
        }
    }

    ConfirmDialog {
        id: newGameDialog

        acceptText: qsTr("New game")
        objectName: "newGameDialog"
        rejectText: qsTr("Keep playing")
        text: qsTr("The game you are playing will be lost.")
        title: qsTr("Start a new game?")

        onAccepted: window.startNewGame()
    }

    Shortcut {
        sequence: "Ctrl+N"

        onActivated: window.requestNewGame()
    }

    Shortcut {
        sequence: "Ctrl+,"

        onActivated: window.openSettings()
    }
}
