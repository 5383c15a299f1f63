pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// One day's challenge: its medals and, once it has been played, the result.
CardColumn {
    id: card

    required property DailyModel daily
    // Whether it is the first thing to do on its page.
    required property bool leads

    signal playRequested
    signal shareRequested

    border.color: daily.medal === 3 ? Theme.gold : Theme.line
    border.width: daily.medal === 3 ? Theme.stroke : Theme.hairline
    padding: Theme.gap

    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(earlier.height, heading.height)

        IconButton {
            id: earlier

            enabled: card.daily.day > 0
            objectName: "earlierDay"
            path: Icons.previous
            takesDoubleTaps: true
            text: qsTr("The day before")

            onClicked: card.daily.day -= 1
        }
        Column {
            id: heading

            anchors.centerIn: parent
            width: parent.width - 2 * earlier.width

            Label {
                color: Theme.softInk
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignHCenter
                objectName: "date"
                text: qsTr("Challenge · %1").arg(card.daily.date)
                width: parent.width
            }
            Label {
                Accessible.role: Accessible.Heading
                font.bold: true
                font.pixelSize: Theme.titleSize
                horizontalAlignment: Text.AlignHCenter
                objectName: "dailyGoal"
                text: card.daily.goal
                width: parent.width
            }
        }
        IconButton {
            anchors.right: parent.right
            enabled: card.daily.day < card.daily.today
            objectName: "laterDay"
            path: Icons.next
            takesDoubleTaps: true
            text: qsTr("The day after")

            onClicked: card.daily.day += 1
        }
    }
    Row {
        id: medals

        Layout.fillWidth: true
        Layout.preferredWidth: 0

        Repeater {
            model: 3

            Column {
                id: place

                required property int index

                Accessible.name: card.daily.medals[index].description
                Accessible.role: Accessible.StaticText
                objectName: "medal:" + (index + 1)
                spacing: Theme.tinyGap
                width: Math.floor(medals.width / 3)

                Medal {
                    anchors.horizontalCenter: parent.horizontalCenter
                    isWon: card.daily.medal > place.index
                    rank: place.index + 1
                }
                Numeral {
                    Accessible.ignored: true
                    anchors.horizontalCenter: parent.horizontalCenter
                    font.pixelSize: Theme.hintSize
                    text: card.daily.medals[place.index].target
                }
            }
        }
    }
    Caption {
        color: card.daily.played ? Theme.ink : Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        objectName: "dailyRemark"
        text: !card.daily.played ? qsTr("The same tiles for everyone. Your first try counts.") : (card.daily.settled ? qsTr("Your result: %1 points, best tile %2") : qsTr("So far: %1 points, best tile %2")).arg(Typesetter.grouped(card.daily.score)).arg(card.daily.bestTile)
    }
    EqualRow {
        Layout.fillWidth: true
        spacing: Theme.smallGap

        PushButton {
            objectName: "playDaily"
            primary: card.leads && !card.daily.settled
            text: card.daily.underWay ? qsTr("Continue") : card.daily.played ? qsTr("Play it for fun") : qsTr("Play the challenge")

            onClicked: card.playRequested()
        }
        PushButton {
            objectName: "shareResult"
            text: qsTr("Share")
            visible: card.daily.played

            onClicked: card.shareRequested()
        }
    }
}
