import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// The game's prospects move by move. Dragging along it scrubs the replay.
ColumnLayout {
    id: chart

    readonly property ReplayModel replay: review.replay
    required property ReviewModel review

    spacing: Theme.stroke

    Caption {
        Accessible.ignored: true
        text: qsTr("Prospects")
        wrapMode: Text.NoWrap

        Caption {
            anchors.right: parent.right
            objectName: "replayScore"
            text: qsTr("Score %1").arg(Typesetter.grouped(chart.replay.score))
        }
    }

    T.Slider {
        id: slider

        Accessible.name: qsTr("Moves played")
        Layout.fillWidth: true
        focusPolicy: Qt.TabFocus
        implicitHeight: Theme.plotHeight
        objectName: "chart"
        snapMode: T.Slider.SnapAlways
        stepSize: 1
        to: chart.replay.length
        value: chart.replay.position

        background: ProspectsGraph {
            review: chart.review

            FocusRing {
                radius: Theme.smallGap
                visible: slider.visualFocus
            }
        }

        onMoved: chart.replay.goTo(Math.round(value))
    }
}
