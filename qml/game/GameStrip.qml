pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// The one place on the game page whose content changes: it shows the most pressing of a mistake, an ending, a
// hint, autoplay's speed, an offer, and the clock or the next goal. With large text it scrolls.
Flickable {
    id: strip

    readonly property HintsAndAutoplay coach: services.coach
    required property Commands commands
    readonly property string confirmation: services.notices.confirmation
    readonly property string endRemark: confirmation || lastSplit || (game.state === GameModel.Won ? qsTr("Play on for an even bigger tile?") : game.brokenRecords)
    readonly property GameModel game: services.game
    // An ending takes the clock's place, so it gives the time.
    readonly property string lastSplit: showsClock ? services.clock.splits[0]?.spoken ?? "" : ""
    readonly property Command offered: game.canRedo ? commands.redo : game.canGoBack ? commands.goBack : null
    required property bool offersDaily
    required property Services services
    readonly property Item shown: {
        if (services.coachedGame.stopped)
            return mistake;
        if (game.state !== GameModel.Playing)
            return ending;
        if (confirmation !== "")
            return offer;
        if (coach.autoplaying)
            return speed;
        if (services.hint.given)
            return hint;
        if (showsClock && !game.canRedo && (game.moveCount > 0 || !offered))
            return clock;
        if (offered && services.progress.milestone === "")
            return offer;
        return game.isFirstGame && game.moveCount === 0 && game.isWinnable ? tip : goal;
    }
    readonly property bool showsClock: services.settings.showsClock && game.isTimed
    // If not, the header has to say how the game ended.
    readonly property bool showsEndTitle: height >= 2.05 * Theme.stripRow
    readonly property int topGap: Math.max(0, Math.min(Theme.margin, (height - Theme.stripRow) / 2))

    // A part has gone that had the keys.
    signal focusLost
    signal moveRequested(direction: int)

    function focusEnding(): void {
        (ending.item as EndPanel)?.focusDefault();
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    contentHeight: shown.height
    interactive: contentHeight > height
    objectName: "strip"

    onOfferedChanged: {
        if (!offered && offer.focus)
            focusLost();
    }
    onShownChanged: contentY = 0

    Label {
        id: tip

        color: Theme.softInk
        horizontalAlignment: Text.AlignHCenter
        objectName: "tip"
        text: Device.hasKeyboard ? qsTr("Join equal tiles with the arrow keys or by dragging. Make\u00a02048!") : qsTr("Swipe to join equal tiles. Make\u00a02048!")
        visible: strip.shown === tip
        width: strip.width
        y: Math.max(0, Math.min(Theme.largeGap, Math.round((strip.height - height) / 2)))
    }

    Part {
        id: goal

        file: "game/GoalCard.qml"
        needed: strip.shown === goal
        properties: ({
                game: strip.game,
                progress: strip.services.progress
            })
    }

    Part {
        id: clock

        file: "game/ClockCard.qml"
        needed: strip.shown === clock
        properties: ({
                clock: strip.services.clock,
                // Before the first move, the daily challenge is offered under it.
                room: Qt.binding(() => strip.game.moveCount > 0 ? strip.height - strip.topGap : 0)
            })
    }

    Part {
        id: offer

        file: "game/OfferCard.qml"
        needed: strip.shown === offer
        properties: ({
                command: Qt.binding(() => strip.offered),
                isConfirmation: Qt.binding(() => strip.confirmation !== ""),
                text: Qt.binding(() => strip.confirmation || (strip.game.canRedo ? qsTr("%n move(s) undone", "", strip.game.undoneCount) : qsTr("Previous game saved")))
            })
    }

    Part {
        id: hint

        file: "board/HintPanel.qml"
        needed: strip.shown === hint
        properties: ({
                hint: strip.services.hint
            })
        // Not by its own height, so that a remark that comes late moves no button.
        y: Math.max(0, Math.min(strip.topGap, strip.height - Theme.stripRow - 3 * Theme.smallSize))
    }

    Connections {
        function onMoveRequested(direction: int): void {
            strip.moveRequested(direction);
        }

        target: hint.item
    }

    Part {
        id: mistake

        file: "game/MistakeCard.qml"
        needed: strip.shown === mistake
        properties: ({
                coachedGame: strip.services.coachedGame
            })
    }
    Part {
        id: speed

        file: "game/SpeedPicker.qml"
        needed: strip.shown === speed
        properties: ({
                coach: strip.coach,
                hasCaption: Qt.binding(() => strip.height >= 1.5 * Theme.stripRow),
                settings: strip.services.settings
            })
    }

    Part {
        id: ending

        file: "game/EndPanel.qml"
        needed: strip.shown === ending
        properties: ({
                commands: strip.commands,
                game: strip.game,
                remark: Qt.binding(() => strip.endRemark),
                room: Qt.binding(() => strip.height),
                showsTitle: Qt.binding(() => strip.showsEndTitle)
            })
        y: Math.max(0, Math.round((strip.height - height) / 2))
    }

    // Between games is the time for it, but not before the very first.
    Part {
        file: "game/DailyLink.qml"
        needed: strip.offersDaily && strip.game.moveCount === 0 && !strip.game.isFirstGame && !strip.game.isDaily && strip.shown.y + strip.shown.height < y && strip.height >= y + 1.05 * Theme.stripRow
        properties: ({
                command: strip.commands.daily,
                progress: strip.services.progress
            })
        y: strip.topGap + Theme.stripRow + Theme.smallGap
    }

    component Part: LateLoader {
        width: strip.width
        y: Math.max(0, Math.min(strip.topGap, strip.height - height))

        onNeededChanged: {
            if (focus && !needed)
                strip.focusLost();
        }
    }
}
