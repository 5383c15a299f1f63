import QtQuick
import Twenty48
import Twenty48.Models

Column {
    id: picker

    required property CoachModel coach
    required property bool hasCaption

    spacing: Theme.smallGap

    Segmented {
        Accessible.name: qsTr("Speed")
        Accessible.role: Accessible.Grouping
        current: picker.coach.speed
        labels: picker.coach.speedTitles
        objectName: "speed"
        values: picker.coach.speedNames
        width: picker.width

        onChosen: value => picker.coach.speed = value
    }

    FittedLabel {
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("The coach is playing. Move to take over.")
        visible: picker.hasCaption
        width: picker.width
    }
}
