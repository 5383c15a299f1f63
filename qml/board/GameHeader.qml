import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

GridLayout {
    id: header

    required property GameModel game
    // Puts the score below the title instead of beside it.
    property bool stacked: false

    columnSpacing: Theme.smallGap
    columns: stacked ? 1 : 2
    rowSpacing: Theme.gap

    ColumnLayout {
        spacing: 0

        Label {
            Accessible.role: Accessible.Heading
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(Theme.logoSize * 1.15)
            font.bold: true
            font.pixelSize: Theme.logoSize
            text: "2048"
            verticalAlignment: Text.AlignVCenter
        }

        Label {
            Layout.fillWidth: true
            color: Theme.softInk
            font.pixelSize: Theme.smallSize
            objectName: "variant"
            text: header.game.title
        }
    }

    RowLayout {
        Layout.fillWidth: header.stacked
        spacing: Theme.smallGap

        ScoreBox {
            id: score

            Layout.fillWidth: true
            caption: qsTr("Score")
            objectName: "score"
            value: header.game.score
        }

        ScoreBox {
            Layout.fillWidth: true
            caption: qsTr("Best")
            objectName: "best"
            value: header.game.bestScore
        }
    }

    Connections {
        function onSlid(gained: double): void {
            if (gained > 0)
                score.showGain(gained);
        }

        target: header.game
    }
}
