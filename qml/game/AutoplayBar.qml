import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// Stands in for the toolbar while the coach plays.
RowLayout {
    id: bar

    required property CoachModel coach

    objectName: "autoplayBar"
    spacing: Theme.smallGap

    // Where Undo will be, which is the one button that a second tap does no harm on.
    IconButton {
        Layout.minimumWidth: Math.max(Theme.touchTarget, Math.round(bar.width / 5))
        Accessible.name: qsTr("Stop autoplay")
        iconColor: Theme.accent
        labelled: true
        objectName: "stop"
        path: Icons.stop
        text: qsTr("Stop")

        onClicked: bar.coach.stopAutoplay()
    }

    Segmented {
        Accessible.name: qsTr("Speed")
        Accessible.role: Accessible.Grouping
        current: bar.coach.speed
        labels: bar.coach.speedTitles
        objectName: "speed"
        values: bar.coach.speedNames

        onChosen: value => bar.coach.speed = value
    }
}
