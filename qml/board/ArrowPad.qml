pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// Four buttons that do what swipes do.
EqualRow {
    id: pad

    signal moveRequested(direction: int)

    objectName: "arrows"
    spacing: Theme.smallGap

    Arrow {
        direction: Direction.Left
        objectName: "arrowLeft"
        path: Icons.back
        text: qsTr("Move left")
    }

    Arrow {
        direction: Direction.Up
        objectName: "arrowUp"
        path: Icons.arrowUp
        text: qsTr("Move up")
    }

    Arrow {
        direction: Direction.Down
        objectName: "arrowDown"
        path: Icons.arrowDown
        text: qsTr("Move down")
    }

    Arrow {
        direction: Direction.Right
        objectName: "arrowRight"
        path: Icons.arrowRight
        text: qsTr("Move right")
    }

    component Arrow: IconButton {
        required property int direction

        fill: Theme.controlFill
        takesDoubleTaps: true

        onClicked: pad.moveRequested(direction)
    }
}
