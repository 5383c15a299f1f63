import QtQuick
import Twenty48

Rectangle {
    id: bar

    // From 0 to 1.
    required property real value

    color: Theme.line
    height: 3 * Theme.stroke
    radius: height / 2

    Rectangle {
        color: Theme.accent
        height: bar.height
        radius: bar.radius
        width: Math.max(height, Math.round(bar.width * bar.value))
    }
}
