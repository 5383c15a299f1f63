pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// An empty cell and the tiles up to 65536, to choose from.
Grid {
    id: choices

    required property int current

    signal chosen(value: int)

    Layout.fillWidth: true
    Layout.preferredWidth: 0
    columns: 6

    Repeater {
        model: 17

        ChoiceButton {
            id: choice

            required property int index
            readonly property int tile: index > 0 ? 1 << index : 0

            isOn: tile === choices.current
            objectName: "tile:" + tile
            text: tile > 0 ? tile.toFixed(0) : qsTr("Empty")
            width: Math.floor(choices.width / choices.columns)

            onClicked: choices.chosen(tile)

            Rectangle {
                anchors.centerIn: parent
                border.color: Theme.ink
                border.width: Theme.stroke
                color: "transparent"
                height: choice.height
                radius: Theme.smallGap + Theme.hairline
                visible: choice.isOn
                width: height
            }

            Tile {
                anchors.centerIn: parent
                side: choice.height - 2 * Theme.tinyGap
                value: choice.tile
            }
        }
    }
}
