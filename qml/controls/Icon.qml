import QtQuick
import Twenty48
import Twenty48.Models

// Its path is one of Icons.
PathItem {
    color: Theme.ink
    implicitHeight: Theme.iconSize
    implicitWidth: Theme.iconSize
}
