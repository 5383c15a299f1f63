import QtQuick
import Twenty48
import Twenty48.Models

// What the replay's next move makes of the board, in small.
Column {
    id: outcome

    required property ReplayModel replay

    Accessible.name: replay.outcomeTitle
    Accessible.role: Accessible.Graphic
    objectName: "outcome"

    BoardFigure {
        picture: outcome.replay.outcome
        spotlight: outcome.replay.outcomeMarks
        width: outcome.width
    }
    Caption {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignHCenter
        text: outcome.replay.outcomeTitle
        width: outcome.width
    }
}
