import QtQuick
import Twenty48
import Twenty48.Models

// The coach's move and its reason. A tap makes the move.
BaseButton {
    id: card

    required property HintModel hint

    signal moveRequested(direction: int)

    Accessible.description: hint.remark
    fill: Theme.controlFill
    horizontalPadding: Theme.gap
    objectName: "hintCard"
    // As on the analysis board, a rim tells an exact chance.
    outline: hint.options[hint.bestDirection]?.isExact ? Theme.success : "transparent"
    radius: Theme.largeRadius
    text: hint.suggestion
    verticalPadding: Theme.tinyGap

    contentItem: Item {
        implicitHeight: Math.max(Theme.stripRow - 2 * Theme.tinyGap, remark.height)

        ArrowBadge {
            id: arrow

            anchors.verticalCenter: parent.verticalCenter
            direction: card.hint.bestDirection
            implicitWidth: 3 * Theme.gap
        }
        Label {
            id: remark

            Accessible.ignored: true
            anchors.verticalCenter: parent.verticalCenter
            font.pixelSize: text.length > 50 ? Theme.smallSize : Theme.bodySize
            objectName: "hintRemark"
            text: card.hint.remark || card.hint.suggestion
            width: parent.width - x
            x: arrow.width + Theme.gap
        }
    }

    onClicked: moveRequested(hint.bestDirection)
}
