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
            text: qsTr("Score %1").arg(chart.replay.score.toFixed(0))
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

        background: Rectangle {
            color: Theme.controlFill
            radius: Theme.tinyGap

            ProspectsPlot {
                anchors.fill: parent
                fill: Theme.cellFill
                line: Theme.softInk
                lineWidth: 0.75 * Theme.stroke
                margin: Theme.tinyGap
                mark: Theme.accent
                review: chart.review
            }

            FocusRing {
                radius: Theme.smallGap
                visible: slider.visualFocus
            }
        }
        handle: Item {
            height: slider.height
            width: 2 * Theme.tinyGap
            x: Math.round(slider.visualPosition * (slider.width - width))

            Rectangle {
                anchors.centerIn: parent
                color: Theme.ink
                height: parent.height + Theme.tinyGap
                radius: width / 2
                width: Theme.stroke
            }
        }

        onMoved: chart.replay.goTo(Math.round(value))
    }
}
