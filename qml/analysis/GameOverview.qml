pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The places in the game under analysis that are worth going to.
ColumnLayout {
    id: overview

    readonly property ReplayModel replay: review.replay
    required property ReviewModel review

    spacing: Theme.smallGap

    Section {
        title: qsTr("Turning points")
        visible: overview.review.turningPoints.length > 0

        Segmented {
            current: overview.replay.position
            labels: values.map(position => qsTr("Move %1").arg(Number(position) + 1))
            objectName: "turningPoint"
            values: Array.from(overview.review.turningPoints, String)

            onChosen: value => overview.replay.goTo(Number(value))
        }
    }
    SwitchRow {
        isOn: overview.replay.atOwnPace
        objectName: "ownPace"
        summary: overview.replay.clock
        text: qsTr("Replay in real time")
        visible: overview.replay.isTimed

        onClicked: overview.replay.atOwnPace = !isOn
    }

    CardColumn {
        Layout.topMargin: Theme.smallGap
        padding: Theme.smallGap
        visible: overview.review.costliestMoves.length > 0

        EqualRow {
            Layout.fillWidth: true
            spacing: Theme.wordGap

            Repeater {
                model: overview.review.grades.length

                Figure {
                    required property int index

                    caption: overview.review.grades[index].title
                    number: overview.review.grades[index].count
                }
            }
        }
    }

    Section {
        Layout.topMargin: Theme.smallGap
        title: qsTr("The moves that cost most")
        visible: overview.review.costliestMoves.length > 0

        // By number, so that the row with the keys stays while the list fills in.
        Repeater {
            model: overview.review.mostCostlyMoves

            CostlyMoveRow {
                required property int index

                isShown: overview.replay.position === move?.position
                move: overview.review.costliestMoves[index]

                onClicked: overview.replay.goTo(move.position)
            }
        }
    }
}
