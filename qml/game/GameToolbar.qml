pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

EqualRow {
    id: toolbar

    required property Commands commands
    required property GameModel game
    readonly property bool labelsFit: [undo, redo, hint, newGame, menuButton].reduce((sum, tool) => sum + (tool.visible ? tool.oneLineWidth : 0), 0) <= width
    // Redo appears with the first undo. It stays until a move or a new game, so that one tap too
    // many does not land on the button that would take its place.
    property bool showsRedo: game.canRedo

    signal menuRequested(anchor: Item)

    objectName: "toolbar"

    Connections {
        function onChanged(): void {
            toolbar.showsRedo = toolbar.game.canRedo || redo.isTriggering;
        }

        target: toolbar.game
    }

    CommandTool {
        id: undo

        command: toolbar.commands.undo
    }

    CommandTool {
        id: redo

        command: toolbar.commands.redo
        visible: toolbar.showsRedo
    }

    CommandTool {
        id: hint

        command: toolbar.commands.hint
    }

    CommandTool {
        id: newGame

        command: toolbar.commands.newGame
    }

    Tool {
        id: menuButton

        objectName: "menu"
        path: Icons.menu
        text: qsTr("Menu")

        onClicked: toolbar.menuRequested(menuButton)
    }

    component CommandTool: Tool {
        required property Command command
        property bool isTriggering: false

        enabled: command.enabled
        objectName: command.objectName
        path: command.path
        text: command.text

        onClicked: {
            isTriggering = true;
            command.trigger();
            isTriggering = false;
        }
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
