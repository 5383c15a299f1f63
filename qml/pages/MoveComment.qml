import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// What the coach says of the move, beside the same arrows as the board shows for it.
RowLayout {
    id: comment

    required property ReplayModel replay

    Accessible.name: qsTr("%1. %2").arg(replay.heading).arg(replay.explanation)
    Accessible.role: Accessible.StaticText
    Layout.fillWidth: true
    // Room for two lines, so that what is below stays put from one move to the next.
    Layout.minimumHeight: Math.round(1.5 * (Theme.bodySize + 2 * Theme.smallSize))
    objectName: "comment"
    spacing: Theme.smallGap

    OptionText {
        Layout.alignment: Qt.AlignTop
        summary: comment.replay.explanation
        title: comment.replay.heading
    }

    ArrowBadge {
        Layout.alignment: Qt.AlignTop
        direction: comment.replay.playedDirection
        outlined: true
    }

    ArrowBadge {
        Layout.alignment: Qt.AlignTop
        direction: comment.replay.betterDirection
    }
}
