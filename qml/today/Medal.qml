pragma ComponentBehavior: Bound
import QtQuick
import Twenty48

// A disc in its metal, with one to three stars, so that colour is not all that tells it.
Rectangle {
    id: medal

    required property bool isWon
    // From 1 for bronze to 3 for gold.
    required property int rank

    border.color: isWon ? Qt.darker(color, 1.25) : Theme.medals[rank]
    border.width: 1.5 * Theme.stroke
    color: isWon ? Theme.medals[rank] : "transparent"
    height: width
    radius: width / 2
    width: Theme.touchTarget

    Row {
        anchors.centerIn: parent

        Repeater {
            model: medal.rank

            Icon {
                color: medal.isWon ? Theme.darkTileInk : Theme.medals[medal.rank]
                fill: color
                height: width
                path: Icons.star
                width: Math.round(medal.width * [0, 0.5, 0.34, 0.26][medal.rank])
            }
        }
    }
}
