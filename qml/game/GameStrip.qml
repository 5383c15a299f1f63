pragma ComponentBehavior: Bound
import QtQuick
import Twenty48
import Twenty48.Models

// The one place on the game page whose content changes: it shows the most pressing of a mistake, an ending, a
// hint, autoplay's speed, an offer, and the clock, today's challenge or the next goal. With large text it scrolls.
Flickable {
    id: strip

    readonly property HintsAndAutoplay coach: services.coach
    required property Commands commands
    readonly property string confirmation: services.notices.confirmation
    readonly property string endRemark: confirmation || services.progress.dailyStanding || (game.state === GameModel.Won ? qsTr("Play on for an even bigger tile?") : game.brokenRecords)
    readonly property GameModel game: services.game
    readonly property Command offered: game.canGoBack ? commands.goBack : game.canRedo ? commands.redo : null
    required property bool offersToday
    required property Services services
    readonly property Item shown: {
        if (services.coachedGame.stopped)
            return mistake;
        if (game.state !== GameModel.Playing)
            return ending;
        if (services.clock.finish !== "")
            return finish;
        if (confirmation !== "")
            return offer;
        if (coach.autoplaying)
            return speed;
        if (services.hint.given)
            return hint;
        if (showsClock && offered !== commands.redo)
            return clock;
        if (offered && services.progress.milestone === "")
            return offer;
        if (game.moveCount > 0 || !game.isPlain)
            return goal;
        // Between games is the time for the challenge, but not before the very first.
        return game.isFirstGame ? (game.isWinnable ? tip : goal) : offersToday ? today : goal;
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
        if (!offered && (offer.focus || clock.focus))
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
                offered: Qt.binding(() => strip.game.canGoBack ? strip.commands.goBack : null),
                room: Qt.binding(() => strip.height - strip.topGap)
            })
    }

    Part {
        id: offer

        file: "game/OfferCard.qml"
        needed: strip.shown === offer
        properties: ({
                command: Qt.binding(() => strip.offered),
                isConfirmation: Qt.binding(() => strip.confirmation !== ""),
                text: Qt.binding(() => strip.confirmation || (strip.game.canGoBack ? qsTr("Your last game is saved") : qsTr("%n move(s) undone", "", strip.game.undoneCount)))
            })
    }

    Part {
        id: hint

        file: "game/HintCard.qml"
        needed: strip.shown === hint
        properties: ({
                hint: strip.services.hint
            })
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
                isMedalWon: Qt.binding(() => strip.services.progress.hasMedal),
                remark: Qt.binding(() => strip.endRemark),
                room: Qt.binding(() => strip.height),
                showsTitle: Qt.binding(() => strip.showsEndTitle)
            })
        y: Math.max(0, Math.round((strip.height - height) / 2))
    }

    Part {
        id: finish

        file: "game/FinishCard.qml"
        needed: strip.shown === finish
        properties: ({
                clock: strip.services.clock,
                commands: strip.commands
            })
    }
    Part {
        id: today

        file: "game/TodayLink.qml"
        needed: strip.shown === today
        properties: ({
                command: strip.commands.today,
                progress: strip.services.progress
            })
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
