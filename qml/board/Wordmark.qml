pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// 2048, with a golden tile for its 0.
Row {
    id: mark

    property color ink: Theme.ink
    required property int size

    Accessible.name: "2048"
    Accessible.role: Accessible.Heading
    objectName: "logo"
    spacing: Math.round(0.05 * size)

    Digits {
        text: "2"
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        antialiasing: true
        border.color: Theme.gold
        border.width: 0.2 * mark.size
        color: "transparent"
        height: width
        radius: 0.22 * mark.size
        rotation: -8
        width: Math.round(0.74 * mark.size)
    }
    Digits {
        text: "48"
    }

    component Digits: Numeral {
        Accessible.ignored: true
        color: mark.ink
        font.pixelSize: mark.size
    }
}
