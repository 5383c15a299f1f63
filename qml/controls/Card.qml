import QtQuick
import Twenty48

Rectangle {
    border.color: Theme.line
    border.width: Theme.hairline
    color: Theme.card
    radius: Theme.largeRadius
}
