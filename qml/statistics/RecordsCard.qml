import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// How the player does with one size and set of rules.
CardColumn {
    id: card

    required property StatisticsModel statistics

    spacing: Theme.gap

    TileHeadline {
        caption: qsTr("Best in %1").arg(card.statistics.variantTitles[card.statistics.variantIndex] ?? "")
        objectName: "bestScore"
        text: card.statistics.bestScore.toFixed(0)
        tile: card.statistics.bestTile
        visible: card.statistics.bestTile > 0
    }

    Caption {
        font.pixelSize: Theme.smallSize
        objectName: "otherRecords"
        text: [...card.statistics.otherRecords, card.statistics.variantDetail].join("\n").trim()
        visible: text !== ""
    }

    Rectangle {
        Layout.fillWidth: true
        color: Theme.line
        implicitHeight: Theme.hairline
        visible: card.statistics.playedOut > 0
    }

    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.wordGap
        visible: card.statistics.playedOut > 0

        Figure {
            caption: qsTr("Finished")
            number: card.statistics.playedOut
            objectName: "playedOut"
        }

        Figure {
            caption: qsTr("Win rate")
            number: card.statistics.winPercent + "%"
            objectName: "winRate"
            visible: card.statistics.isWinnable
        }

        Figure {
            caption: qsTr("Average")
            number: card.statistics.averageScore.toFixed(0)
            objectName: "average"
        }
    }

    Caption {
        font.pixelSize: Theme.smallSize
        text: qsTr("Play a game to its end to see your win rate and average.")
        visible: card.statistics.playedOut === 0
    }
}
