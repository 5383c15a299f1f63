pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Twenty48

// A bar for each recent game, with its figure.
Item {
    id: chart

    required property list<int> accuracies
    readonly property real pitch: width / Math.max(6, accuracies.length)

    Accessible.name: qsTr("Accuracy from the oldest game: %1").arg(Array.from(accuracies, accuracy => accuracy + "%").join(", "))
    Accessible.role: Accessible.Chart
    Layout.fillWidth: true
    implicitHeight: Theme.miniBoard + Math.round(1.5 * Theme.captionSize)
    objectName: "accuracyChart"

    Repeater {
        model: chart.accuracies.length

        Column {
            id: game

            readonly property int accuracy: chart.accuracies[index] ?? 0
            required property int index

            width: Math.floor(chart.pitch)
            x: Math.round(index * chart.pitch)
            y: chart.height - height

            Label {
                Accessible.ignored: true
                color: Theme.softInk
                font.pixelSize: Math.min(Theme.captionSize, Math.floor(game.width / (3 * Theme.digitWidth)))
                horizontalAlignment: Text.AlignHCenter
                text: game.accuracy
                width: game.width
            }

            Rectangle {
                color: game.index === chart.accuracies.length - 1 ? Theme.accent : Theme.softInk
                height: Math.max(Theme.tinyGap, Math.round(Theme.miniBoard * game.accuracy / 100))
                radius: Theme.tinyGap
                width: Math.floor(Math.min(Theme.largeGap, 0.75 * game.width))
                x: Math.round((game.width - width) / 2)
            }
        }
    }
}
