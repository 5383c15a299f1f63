import QtQuick
import QtQuick.Layouts
import Twenty48

// A picture beside a sentence or two.
Label {
    id: topic

    // One of Icons.
    required property string path

    Layout.fillWidth: true
    Layout.minimumHeight: badge.height
    leftPadding: badge.width + Theme.gap
    verticalAlignment: Text.AlignVCenter

    Rectangle {
        id: badge

        anchors.verticalCenter: parent.verticalCenter
        color: Theme.insetFill
        height: width
        radius: Theme.radius
        width: Theme.iconSize + Theme.margin

        Icon {
            anchors.centerIn: parent
            color: topic.path === Icons.star ? Theme.gold : Theme.accent
            fill: topic.path === Icons.star ? color : "transparent"
            path: topic.path
        }
    }
}
