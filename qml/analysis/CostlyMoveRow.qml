import QtQuick
import QtQuick.Layouts
import Twenty48

// One of the moves that cost most. A click shows it on the board.
BaseButton {
    id: row

    required property bool isShown
    // A CostlyMove; without one the row is hidden.
    required property var move

    Layout.fillWidth: true
    fill: Theme.card
    objectName: "costlyMove"
    outline: isShown ? Theme.accent : "transparent"
    padding: Theme.smallGap
    text: qsTr("%1. %2").arg(comment.title).arg(comment.summary)
    visible: move !== undefined

    contentItem: RowLayout {
        spacing: Theme.gap

        MiniBoard {
            picture: row.move?.board

            EdgeArrow {
                direction: row.move?.playedDirection ?? -1
                outlined: true
            }

            EdgeArrow {
                direction: row.move?.betterDirection ?? -1
            }
        }

        OptionText {
            id: comment

            summary: row.move?.explanation ?? ""
            title: row.move?.heading ?? ""
        }
    }

    component EdgeArrow: ArrowBadge {
        implicitWidth: Math.round(0.28 * Theme.miniBoard)
        x: Math.round((Theme.miniBoard - width) * (1 + toward.x) / 2)
        y: Math.round((Theme.miniBoard - height) * (1 + toward.y) / 2)
    }
}
