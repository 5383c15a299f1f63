pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

EqualRow {
    id: toolbar

    required property CoachModel coach
    required property GameModel game
    readonly property bool labelsFit: [undo, redo, hint, newGame, menuButton].reduce((sum, tool) => sum + (tool.visible ? tool.oneLineWidth : 0), 0) <= width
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
        id: undo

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
        id: hint

        objectName: "hint"
        path: Icons.hint
        text: qsTr("Hint")

        onClicked: toolbar.coach.requestHint()
    }

    Tool {
        id: newGame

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
        id: tool

        readonly property TextMetrics metrics: TextMetrics {
            font.pixelSize: Theme.captionSize
            text: tool.text
        }
        readonly property int oneLineWidth: Math.max(Theme.touchTarget, metrics.advanceWidth + Theme.wordGap)

        implicitWidth: toolbar.labelsFit ? oneLineWidth : Theme.touchTarget
        labelled: true
    }
}
