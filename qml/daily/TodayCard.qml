import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Today's goal and, once it has been played, the result.
CardColumn {
    id: card

    required property DailyModel daily

    signal playRequested
    signal shareRequested

    border.color: daily.goalMet ? Theme.gold : Theme.line
    border.width: daily.goalMet ? Theme.stroke : Theme.hairline
    spacing: Theme.margin

    Label {
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
        font.bold: true
        font.pixelSize: Theme.titleSize
        objectName: "date"
        text: card.daily.date
    }

    TileHeadline {
        caption: qsTr("Today's goal")
        objectName: "dailyGoal"
        text: card.daily.goal
        textSize: Theme.titleSize
        tile: card.daily.goalTile
        visible: !card.daily.played
    }

    TileHeadline {
        caption: card.daily.settled ? qsTr("Your result") : qsTr("So far")
        objectName: "dailyScore"
        text: card.daily.score.toFixed(0)
        tile: card.daily.bestTile
        visible: card.daily.played
    }

    Rectangle {
        Layout.fillWidth: true
        color: card.daily.goalMet ? Theme.goldFill : Theme.insetFill
        implicitHeight: verdict.height + 2 * Theme.gap
        radius: Theme.radius
        visible: card.daily.played

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: card.daily.goalMet ? Theme.success : Theme.softInk
            path: card.daily.goalMet ? Icons.check : Icons.flag
            x: Theme.gap
        }

        Label {
            id: verdict

            font.weight: Font.DemiBold
            objectName: "dailyVerdict"
            text: (card.daily.goalMet ? qsTr("Goal reached: %1") : card.daily.settled ? qsTr("Goal missed: %1") : qsTr("Goal: %1")).arg(card.daily.goal)
            width: parent.width - x - Theme.gap
            x: 2 * Theme.gap + Theme.iconSize
            y: Theme.gap
        }
    }

    Caption {
        font.pixelSize: Theme.smallSize
        objectName: "dailyRemark"
        text: card.daily.settled ? qsTr("This result is final.\nTomorrow: %1").arg(card.daily.tomorrowsGoal) : qsTr("Your current game is saved.")
        visible: card.daily.settled || !card.daily.played
    }

    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap

        PushButton {
            objectName: "playDaily"
            primary: !card.daily.settled
            text: card.daily.underWay ? qsTr("Continue") : card.daily.played ? qsTr("Play it for fun") : qsTr("Start")

            onClicked: card.playRequested()
            onVisibleChanged: {
                if (visible)
                    forceActiveFocus();
            }
        }

        PushButton {
            objectName: "shareResult"
            primary: card.daily.settled
            text: qsTr("Share")
            visible: card.daily.played

            onClicked: card.shareRequested()
        }
    }
}
