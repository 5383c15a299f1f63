pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// Always the same places. While the coach plays, Stop has the place of Hint.
EqualRow {
    id: toolbar

    required property bool autoplaying
    required property Commands commands
    required property bool hasMenu
    readonly property bool labelsFit: [undo, hint, newGame, menuButton].reduce((sum, tool) => sum + tool.oneLineWidth, 0) <= width

    signal menuRequested(anchor: Item)

    objectName: "toolbar"

    CommandTool {
        id: undo

        command: toolbar.commands.undo
    }

    CommandTool {
        id: hint

        command: toolbar.autoplaying ? toolbar.commands.stop : toolbar.commands.hint
        iconColor: toolbar.autoplaying ? Theme.accent : Theme.ink
        metrics.text: toolbar.commands.hint.text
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
        visible: toolbar.hasMenu

        onClicked: toolbar.menuRequested(menuButton)
    }

    component CommandTool: Tool {
        required property Command command

        Accessible.name: command.helpText
        enabled: command.enabled
        objectName: command.objectName
        path: command.path
        takesDoubleTaps: command.repeats
        text: command.text

        onClicked: command.trigger()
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
