pragma ComponentBehavior: Bound
import QtQuick

import Twenty48
import Twenty48.Models

// What the coach says of the move, beside the same arrows as the board shows for it.
Item {
    id: comment

    required property ReplayModel replay

    Accessible.name: qsTr("%1. %2").arg(replay.heading).arg(replay.explanation)
    Accessible.role: Accessible.StaticText

    // Room for three lines, so that what is below stays put from one move to the next.
    implicitHeight: explanation.y + Math.max(explanation.height, Math.round(4.4 * Theme.smallSize))
    objectName: "comment"

    Label {
        id: heading

        Accessible.ignored: true
        font.weight: Font.DemiBold
        text: comment.replay.heading
        width: arrows.x - Theme.smallGap
    }

    Row {
        id: arrows

        spacing: Theme.smallGap
        x: comment.width - width

        Legend {
            direction: comment.replay.playedDirection
            outlined: true
            text: qsTr("Played")
        }

        Legend {
            direction: comment.replay.betterDirection
            text: qsTr("Better")
        }
    }

    Label {
        id: explanation

        Accessible.ignored: true
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        text: comment.replay.explanation
        width: comment.width
        y: Math.max(heading.height, Theme.iconSize)
    }

    component Legend: Row {
        property alias direction: badge.direction
        property alias outlined: badge.outlined
        property alias text: label.text

        spacing: Theme.tinyGap
        visible: direction >= 0

        ArrowBadge {
            id: badge

            direction: -1
            implicitWidth: Theme.iconSize - Theme.tinyGap
        }

        Caption {
            id: label

            Accessible.ignored: true
            anchors.verticalCenter: badge.verticalCenter
            // Not where the heading would have to wrap for it.
            visible: comment.width >= 21 * Theme.bodySize
        }
    }
}
