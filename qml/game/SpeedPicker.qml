import QtQuick
import Twenty48
import Twenty48.Models

Segmented {
    id: picker

    required property CoachModel coach

    Accessible.name: qsTr("Speed")
    Accessible.role: Accessible.Grouping
    current: coach.speed
    labels: coach.speedTitles
    objectName: "speed"
    values: coach.speedNames

    onChosen: value => coach.speed = value
}
