import QtQuick
import Twenty48
import Twenty48.Models

EqualRow {
    id: toolbar

    required property GameModel game
    // Redo appears with the first undo. It stays until a move or a new game, so that one tap too
    // many does not land on the button that would take its place.
    property bool showsRedo: game.canRedo

    signal menuRequested(anchor: Item)

    objectName: "toolbar"

    Connections {
        function onChanged(): void {
            toolbar.showsRedo = toolbar.game.canRedo || redo.isRedoing;
        }

        target: toolbar.game
    }

    Tool {
        enabled: toolbar.game.canUndo
        objectName: "undo"
        path: Icons.undo
        text: qsTr("Undo")

        onClicked: toolbar.game.undo()
    }

    Tool {
        id: redo

        property bool isRedoing: false

        enabled: toolbar.game.canRedo
        objectName: "redo"
        path: Icons.redo
        text: qsTr("Redo")
        visible: toolbar.showsRedo

        onClicked: {
            isRedoing = true;
            toolbar.game.redo();
            isRedoing = false;
        }
    }

    Tool {
        objectName: "newGame"
        path: Icons.newGame
        text: qsTr("New game")

        onClicked: toolbar.game.newGame()
    }

    Tool {
        id: menuButton

        objectName: "menu"
        path: Icons.menu
        text: qsTr("Menu")

        onClicked: toolbar.menuRequested(menuButton)
    }

    component Tool: IconButton {
        labelled: true
    }
}
