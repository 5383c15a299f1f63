import QtQuick
import Twenty48

// The badge of a game with no hint, and no different move after an undo.
Icon {
    color: Theme.gold
    fill: color
    implicitHeight: implicitWidth
    implicitWidth: Math.round(1.1 * Theme.smallSize)
    objectName: "cleanStar"
    path: Icons.star
}
