import QtQuick
import Twenty48
import Twenty48.Models

// Why a coached game has stopped, with the offer of the move back.
Column {
    id: card

    required property CoachedGame coachedGame

    Accessible.name: coachedGame.grade
    Accessible.role: Accessible.Grouping
    objectName: "mistakeCard"
    spacing: Theme.smallGap

    Label {
        font.pixelSize: text.length > 70 ? Theme.smallSize : Theme.bodySize
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        objectName: "mistake"
        text: qsTr("%1. %2").arg(card.coachedGame.grade).arg(card.coachedGame.reason)
        width: card.width
    }
    EqualRow {
        spacing: Theme.smallGap
        width: card.width

        PushButton {
            objectName: "playOn"
            text: qsTr("Play on")

            onClicked: card.coachedGame.playOn()
        }
        PushButton {
            objectName: "takeBack"
            primary: true
            text: qsTr("Take it back")

            onClicked: card.coachedGame.takeBack()
        }
    }
}
