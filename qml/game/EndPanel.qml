import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The question at 2048, or the summary of a finished game. It stands beside the board, never on it.
Card {
    id: panel

    readonly property bool asking: game.state === GameModel.Won
    required property Commands commands
    required property GameModel game

    signal menuRequested(anchor: Item)

    // Only the harmless answer ever takes the focus, so no stray key can end a game.
    function focusDefault(): void {
        if (asking)
            keepGoing.forceActiveFocus();
    }

    Accessible.name: game.stateTitle
    Accessible.role: Accessible.Grouping
    border.color: game.state === GameModel.Stuck ? Theme.line : Theme.gold
    border.width: game.state === GameModel.Stuck ? Theme.hairline : Theme.stroke
    implicitHeight: summary.implicitHeight + buttons.height + Theme.gap
    objectName: "endPanel"

    // Where large text leaves too little room, this scrolls and the buttons stay.
    ScrollColumn {
        id: summary

        bottomPadding: Theme.gap
        columnWidth: buttons.width
        focus: false
        height: buttons.y
        spacing: 0
        topPadding: Theme.tinyGap
        width: panel.width

        RowLayout {
            Layout.leftMargin: Theme.tinyGap
            Layout.rightMargin: -Theme.smallGap

            ColumnLayout {
                Layout.bottomMargin: Theme.smallGap
                Layout.topMargin: Theme.smallGap
                spacing: 0

                Label {
                    Accessible.role: Accessible.Heading
                    Layout.fillWidth: true
                    font.bold: true
                    font.pixelSize: Theme.titleSize
                    objectName: "endTitle"
                    text: panel.game.stateTitle
                }

                Label {
                    Layout.fillWidth: true
                    color: panel.asking ? Theme.softInk : Theme.accent
                    font.weight: panel.asking ? Font.Normal : Font.DemiBold
                    objectName: "endRemark"
                    text: panel.asking ? qsTr("Play on for an even bigger tile?") : panel.game.brokenRecords
                    visible: text !== ""
                }
            }

            PushButton {
                id: dailyResult

                Layout.alignment: Qt.AlignTop
                Layout.bottomMargin: Theme.smallGap
                Layout.topMargin: Theme.smallGap
                objectName: "dailyResult"
                text: qsTr("Result")
                visible: panel.game.isDaily && !panel.asking

                onClicked: panel.commands.daily.trigger()
            }

            IconButton {
                id: menuButton

                Layout.alignment: Qt.AlignTop
                Layout.topMargin: dailyResult.visible ? Theme.smallGap : 0
                objectName: "menu"
                path: Icons.menu
                text: qsTr("Menu")

                onClicked: panel.menuRequested(menuButton)
            }
        }

        EqualRow {
            Layout.fillWidth: true
            spacing: Theme.wordGap
            visible: !panel.asking

            Figure {
                caption: qsTr("Score")
                number: panel.game.score.toFixed(0)
            }

            Figure {
                caption: qsTr("Best tile")
                number: panel.game.highestTile.toFixed(0)
            }

            Figure {
                caption: qsTr("Moves")
                number: panel.game.moveCount.toFixed(0)
            }

            Figure {
                caption: qsTr("Time")
                number: panel.game.timePlayed
            }
        }
    }

    EqualRow {
        id: buttons

        spacing: Theme.smallGap
        width: panel.width - 2 * Theme.gap
        x: Theme.gap
        y: panel.height - Theme.gap - height

        PushButton {
            enabled: panel.game.canUndo
            objectName: "undo"
            text: panel.commands.undo.text
            visible: !panel.asking

            onClicked: panel.commands.undo.trigger()
        }

        PushButton {
            enabled: panel.game.canUndo
            objectName: "review"
            text: qsTr("Review")
            visible: !panel.asking

            onClicked: panel.commands.review.trigger()
        }

        PushButton {
            objectName: "newGame"
            primary: !panel.asking
            text: panel.commands.newGame.text

            onClicked: panel.commands.newGame.trigger()
        }

        PushButton {
            id: keepGoing

            objectName: "keepGoing"
            primary: true
            text: qsTr("Keep going")
            visible: panel.asking

            onClicked: panel.game.keepGoing()
        }
    }
}
