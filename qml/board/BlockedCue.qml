import QtQuick
import Twenty48
import Twenty48.Models

// "Can't move that way": the wall lights up, and `nudge` bumps the tiles against it.
Item {
    id: cue

    required property real cornerRadius
    readonly property point nudge: Qt.point(Math.round(toward.x * bump), Math.round(toward.y * bump))
    readonly property real bump: Math.min(1, Theme.pace) * Math.sin(Math.PI * phase) * thickness * 0.45
    property real phase: 1
    // Of the board's rim.
    required property int thickness
    property point toward: Qt.point(0, 0)

    function show(direction: int): void {
        toward = Qt.point((direction === Direction.Right) - (direction === Direction.Left), (direction === Direction.Down) - (direction === Direction.Up));
        animation.restart();
    }

    NumberAnimation {
        id: animation

        duration: Theme.cueTime
        from: 0.15
        property: "phase"
        target: cue
        to: 1
    }

    Rectangle {
        readonly property real breadth: Math.max(2, Math.round(cue.thickness * 0.4))
        readonly property real span: cue.width - 2 * cue.cornerRadius

        color: Theme.accent
        height: cue.toward.x === 0 ? breadth : span
        objectName: "blockedCue"
        opacity: 1 - cue.phase * cue.phase
        radius: breadth / 2
        visible: cue.phase < 1
        width: cue.toward.x === 0 ? span : breadth
        x: (cue.width - width) * (1 + cue.toward.x) / 2
        y: (cue.height - height) * (1 + cue.toward.y) / 2
    }
}
