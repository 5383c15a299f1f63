import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The chosen rules in words, and at work: what may appear after a move, and one row slid to the left.
CardColumn {
    id: example

    required property SettingsModel choices
    readonly property int fours: example.choices.exampleFourPercent
    required property string summary

    padding: Theme.gap

    Label {
        Layout.fillWidth: true
        objectName: "ruleSummary"
        text: example.summary
    }

    Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.gap

        Caption {
            height: Math.max(implicitHeight, Theme.miniTile)
            font.pixelSize: Theme.smallSize
            text: qsTr("%n new tile(s):", "", example.choices.exampleSpawnCount)
            verticalAlignment: Text.AlignVCenter
        }

        Odds {
            percent: 100 - example.fours
            value: 2
        }

        Odds {
            percent: example.fours
            value: 4
        }
    }

    Rectangle {
        Layout.fillWidth: true
        color: Theme.insetFill
        implicitHeight: slide.implicitHeight + 2 * Theme.smallGap
        radius: Theme.smallGap

        SlideExample {
            id: slide

            after: example.choices.exampleAfter
            anchors.fill: parent
            anchors.margins: Theme.smallGap
            before: example.choices.exampleBefore
        }
    }

    Caption {
        font.pixelSize: Theme.smallSize
        text: example.choices.exampleScoresTiles ? qsTr("The score is the sum of the board.") : qsTr("Each merge scores the tile it makes.")
    }

    component Odds: Row {
        id: odds

        required property int percent
        required property int value

        Accessible.name: qsTr("%1: %2").arg(value).arg(share.text)
        Accessible.role: Accessible.StaticText
        objectName: "odds:" + value
        spacing: Theme.tinyGap
        visible: percent > 0

        Rectangle {
            color: Theme.insetFill
            height: width
            radius: Theme.tinyGap + Theme.hairline
            width: Math.round(Theme.miniTile * Theme.textScale)

            Tile {
                anchors.centerIn: parent
                side: parent.width - 2 * Theme.hairline
                value: odds.value
            }
        }

        Label {
            id: share

            Accessible.ignored: true
            anchors.verticalCenter: parent.verticalCenter
            font.pixelSize: Theme.smallSize
            font.weight: Font.DemiBold
            text: odds.percent + "%"
        }
    }
}
