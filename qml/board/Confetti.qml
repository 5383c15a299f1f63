pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A burst of paper from one point. Nothing runs once it has fallen.
Item {
    id: confetti

    property int count: 0
    property point origin
    property real phase: 1
    // How far the fastest piece flies.
    property real reach: 0

    function burst(from: point, isGrand: bool): void {
        origin = from;
        count = isGrand ? 64 : 22;
        reach = (isGrand ? 1.15 : 0.5) * Math.min(width, height);
        flight.duration = (isGrand ? 1 : 0.6) * Theme.confettiTime;
        flight.restart();
    }

    objectName: "confetti"
    visible: flight.running

    NumberAnimation {
        id: flight

        from: 0
        property: "phase"
        target: confetti
        to: 1
    }

    Repeater {
        model: confetti.count

        Rectangle {
            // The golden angle spreads any number of pieces evenly.
            readonly property real angle: 2.4 * index
            readonly property real distance: confetti.reach * (0.25 + 0.75 * (index * 0.37 % 1)) * (1 - Math.pow(1 - confetti.phase, 4))
            required property int index

            antialiasing: true
            color: index % 3 === 0 ? Theme.gold : Theme.jewelTiles[2 + index % 8]
            height: Math.round(Theme.gap * (0.6 + index % 4 * 0.2))
            opacity: Math.min(1, 3 * (1 - confetti.phase))
            rotation: 57 * angle + (index % 2 ? 500 : -500) * confetti.phase
            width: Math.round(0.6 * Theme.gap)
            x: confetti.origin.x + Math.cos(angle) * distance
            y: confetti.origin.y + Math.sin(angle) * distance + confetti.reach * confetti.phase * (0.9 * confetti.phase - 0.35)
        }
    }
}
