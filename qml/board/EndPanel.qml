import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The question at 2048, or the summary of a finished game. It stands beside the board, never on it.
Card {
    id: panel

    readonly property bool asking: game.state === GameModel.Won
    required property GameModel game
    readonly property string title: asking ? qsTr("You made 2048!") : game.state === GameModel.Ended ? qsTr("You win!") : qsTr("Game over")

    signal newGameRequested
    signal settingsRequested

    // Only the harmless answer ever takes the focus, so no stray key can end a game.
    function focusDefault(): void {
        if (asking)
            keepGoing.forceActiveFocus();
    }

    Accessible.name: title
    Accessible.role: Accessible.Grouping
    implicitHeight: content.implicitHeight + Theme.tinyGap + Theme.gap
    objectName: "endPanel"

    ColumnLayout {
        id: content

        spacing: 0
        width: panel.width - 2 * Theme.gap
        x: Theme.gap
        y: Theme.tinyGap

        RowLayout {
            Layout.leftMargin: Theme.tinyGap
            Layout.rightMargin: -Theme.smallGap

            Label {
                Accessible.role: Accessible.Heading
                Layout.fillWidth: true
                font.bold: true
                font.pixelSize: Theme.titleSize
                objectName: "endTitle"
                text: panel.title
            }

            IconButton {
                objectName: "settings"
                path: Icons.settings
                text: qsTr("Settings")

                onClicked: panel.settingsRequested()
            }
        }

        Label {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.tinyGap
            color: Theme.softInk
            text: qsTr("Play on for an even bigger tile?")
            visible: panel.asking
        }

        RowLayout {
            spacing: Theme.tinyGap
            visible: !panel.asking

            Result {
                caption: qsTr("Score")
                value: panel.game.score.toFixed(0)
            }

            Result {
                caption: qsTr("Best tile")
                value: panel.game.highestTile.toFixed(0)
            }

            Result {
                caption: qsTr("Moves")
                value: panel.game.moveCount.toFixed(0)
            }
        }

        RowLayout {
            Layout.topMargin: Theme.gap
            spacing: Theme.smallGap

            PushButton {
                Layout.fillWidth: true
                objectName: "newGame"
                primary: !panel.asking
                text: qsTr("New game")

                onClicked: panel.newGameRequested()
            }

            PushButton {
                id: keepGoing

                Layout.fillWidth: true
                objectName: "keepGoing"
                primary: true
                text: qsTr("Keep going")
                visible: panel.asking

                onClicked: panel.game.keepGoing()
            }
        }
    }

    component Result: Figure {
        Layout.alignment: Qt.AlignBottom
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }
}
