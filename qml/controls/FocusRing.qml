import QtQuick
import Twenty48

Rectangle {
    anchors.fill: parent
    anchors.margins: -border.width - Theme.hairline
    border.color: Theme.focusRing
    border.width: Theme.stroke
    color: "transparent"
    objectName: "focusRing"
    radius: Theme.radius - anchors.margins
}
