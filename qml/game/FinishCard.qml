import QtQuick
import Twenty48
import Twenty48.Models

// The finish line of a race against the clock.
Column {
    id: card

    required property ClockModel clock
    required property Commands commands

    objectName: "finishCard"
    spacing: Theme.smallGap

    FittedLabel {
        Accessible.role: Accessible.Heading
        font.bold: true
        font.pixelSize: Math.round(1.25 * Theme.titleSize)
        horizontalAlignment: Text.AlignHCenter
        objectName: "finishTime"
        text: card.clock.finish
        width: card.width
    }
    EqualRow {
        spacing: Theme.smallGap
        width: card.width

        PushButton {
            objectName: "playOn"
            text: qsTr("Play on")

            onClicked: card.clock.playOn()
        }
        PushButton {
            objectName: "playAgain"
            primary: true
            text: qsTr("Race again")

            onClicked: card.commands.newGame.trigger()
        }
    }
}
