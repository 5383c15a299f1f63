import QtQuick
import Twenty48
import Twenty48.Models

CardColumn {
    id: editor

    required property Settings settings

    padding: Theme.gap
    spacing: Theme.gap

    Section {
        title: qsTr("New tiles after each move")

        Segmented {
            current: editor.settings.spawnCount
            labels: [qsTr("One tile"), qsTr("Two tiles")]
            objectName: "spawnCount"
            values: ["1", "2"]

            onChosen: value => editor.settings.spawnCount = Number(value)
        }
    }

    Section {
        title: qsTr("Chance of a 4: %1%").arg(editor.settings.fourPercent)

        PercentSlider {
            name: qsTr("Chance of a 4")
            objectName: "fourPercent"
            value: editor.settings.fourPercent

            onMoved: value => editor.settings.fourPercent = value
        }
    }

    Section {
        title: qsTr("Merging")

        Segmented {
            current: editor.settings.merging
            labels: [qsTr("Once a move"), qsTr("In chains")]
            objectName: "merging"
            values: ["once", "chain"]

            onChosen: value => editor.settings.merging = value
        }
    }

    Section {
        title: qsTr("Scoring")

        Segmented {
            current: editor.settings.scoring
            labels: [qsTr("Sum of merges"), qsTr("Sum of tiles")]
            objectName: "scoring"
            values: ["merges", "tiles"]

            onChosen: value => editor.settings.scoring = value
        }
    }
}
