pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// How the four directions compare. Each is a button that makes the move, with a rim if its figure
// is an exact chance.
Column {
    id: panel

    // A Direction that the review calls a blunder for how it turned out, or -1.
    required property int fatalDirection
    required property HintModel hint

    signal moveRequested(direction: int)

    Accessible.name: hint.suggestion
    Accessible.role: Accessible.Grouping
    objectName: "hintPanel"
    spacing: Theme.tinyGap

    EqualRow {
        spacing: Theme.tinyGap
        width: panel.width

        Repeater {
            model: [Direction.Left, Direction.Up, Direction.Down, Direction.Right]

            BaseButton {
                id: option

                readonly property hintOption facts: panel.hint.options[modelData]
                readonly property color ink: isBest ? Theme.paper : enabled ? Theme.ink : Theme.softInk
                readonly property bool isFatal: panel.fatalDirection === modelData && !isBest
                readonly property bool isBest: panel.hint.bestDirection === modelData
                required property int modelData

                enabled: facts.isPossible
                fill: isBest ? Theme.ink : enabled ? Theme.controlFill : "transparent"
                objectName: isBest ? "bestMove" : "otherMove"
                outline: facts.isExact ? Theme.success : "transparent"
                padding: Theme.stroke
                text: isFatal ? qsTr("Blunder") : facts.comparison

                contentItem: Item {
                    implicitHeight: figure.height + verdict.height
                    implicitWidth: Math.max(figure.width, verdict.implicitWidth)

                    Row {
                        id: figure

                        height: Math.round(1.25 * Theme.hintSize)
                        x: Math.round((parent.width - width) / 2)
                        y: Math.round((parent.height - parent.implicitHeight) / 2)

                        Icon {
                            color: option.ink
                            height: figure.height
                            opacity: enabled ? 1 : 0.3
                            path: Icons.arrows[option.modelData]
                            width: height
                        }

                        Label {
                            Accessible.ignored: true
                            color: option.ink
                            font.bold: true
                            font.pixelSize: Theme.hintSize
                            height: figure.height
                            text: option.isFatal ? "" : option.facts.figure
                            verticalAlignment: Text.AlignVCenter
                            visible: text !== ""
                            wrapMode: Text.NoWrap
                        }
                    }

                    Label {
                        id: verdict

                        Accessible.ignored: true
                        color: option.ink
                        font.pixelSize: Theme.captionSize
                        text: option.isFatal ? qsTr("Blunder") : option.facts.verdict
                        wrapMode: Text.NoWrap
                        x: Math.round((parent.width - width) / 2)
                        y: figure.y + figure.height
                    }
                }

                onClicked: panel.moveRequested(modelData)
            }
        }
    }

    Caption {
        font.pixelSize: Theme.smallSize
        // Room for two lines, so that what is below stays put.
        height: Math.max(implicitHeight, Math.round(2.9 * font.pixelSize))
        horizontalAlignment: Text.AlignHCenter
        objectName: "hintRemark"
        text: panel.hint.remark

        width: panel.width
    }
}
