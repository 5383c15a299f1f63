import QtQuick
import Twenty48
import Twenty48.Models

// The next goal and the way to it or, for a few moves, the milestone that has just been reached.
Rectangle {
    id: card

    required property GameModel game
    readonly property bool isMilestone: progress.milestone !== ""
    required property ProgressModel progress
    readonly property int tile: isMilestone ? game.highestTile : progress.goalTile

    Accessible.name: isMilestone ? progress.milestone : qsTr("%1: %2").arg(progress.goalCaption).arg(progress.goal)
    Accessible.role: Accessible.StaticText
    border.color: Theme.gold
    border.width: isMilestone ? Theme.stroke : 0
    color: isMilestone ? Theme.goldFill : "transparent"
    height: Theme.stripRow
    objectName: isMilestone ? "milestone" : "goal"
    radius: Theme.largeRadius

    Tile {
        id: picture

        anchors.verticalCenter: parent.verticalCenter
        side: Theme.touchTarget - Theme.smallGap
        value: card.tile
        x: Theme.smallGap
    }

    LateLoader {
        anchors.centerIn: picture
        file: "controls/Icon.qml"
        needed: card.tile === 0
        properties: ({
                path: Icons.flag
            })
    }

    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.tinyGap
        width: card.width - x - Theme.gap
        x: picture.x + picture.width + Theme.gap

        FittedLabel {
            Accessible.ignored: true
            color: card.isMilestone ? Theme.ink : Theme.softInk
            font.bold: card.isMilestone
            font.pixelSize: card.isMilestone ? Theme.titleSize : Theme.smallSize
            text: card.progress.milestone || (card.tile > 0 ? card.progress.goalCaption : card.Accessible.name)
            width: words.width
        }

        ProgressBar {
            value: card.progress.goalProgress
            visible: !card.isMilestone
            width: words.width
        }
    }
}
