import QtQuick.Templates as T
import Twenty48.Models

// What the window and its commands need to know of any page above the game.
T.Page {
    // The game that Export acts on; empty for the one in progress.
    property string gameName
    required property Services services
    // The board that Copy acts on.
    property BoardModel shownBoard: services.game
    // If so, a pasted or dropped position goes to positionOffered, and starts no game.
    property bool takesPositions: false

    signal positionOffered(text: string)
}
