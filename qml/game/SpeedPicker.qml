import QtQuick
import Twenty48
import Twenty48.Models

Column {
    id: picker

    required property HintsAndAutoplay coach
    required property bool hasCaption
    required property Settings settings

    spacing: Theme.smallGap

    Segmented {
        Accessible.name: qsTr("Speed")
        Accessible.role: Accessible.Grouping
        current: picker.settings.autoplaySpeed
        labels: picker.coach.speedTitles
        objectName: "speed"
        values: ["slow", "medium", "fast", "max"]
        width: picker.width

        onChosen: value => picker.settings.autoplaySpeed = value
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
