import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Asks before anything costs the player a record or the day's result.
QtObject {
    required property Questions questions
    required property Services services

    // Takes a Session.Assistance. Calls `action` at once if it is free, or else when the player agrees.
    function ask(assistance: int, action: var): void {
        const cost = services.session.costOf(assistance);
        if (cost === Session.Nothing) {
            action();
        } else if (!questions.asking) {
            questions.ask(() => ({
                        accept: action,
                        acceptText: wordsOf(assistance)[1],
                        chooseOther: () => {
                            services.settings.assistsUnasked = true;
                            action();
                        },
                        // The swipe after the one that raised the question must not close it unread.
                        closePolicy: T.Popup.CloseOnEscape,
                        otherText: cost === Session.DailyResult ? "" : qsTr("Go ahead, and never ask again"),
                        text: costInWords(cost),
                        title: wordsOf(assistance)[0]
                    }));
        }
    }

    function costInWords(cost: int): string {
        return {
            [Session.CleanBest]: qsTr("This game is your Best. It will still count, but not as a clean game."),
            [Session.BestTimes]: qsTr("From here on, this game will set no best times."),
            [Session.Best]: qsTr("From here on, this game will not count for Best."),
            [Session.DailyResult]: qsTr("This locks your result in the daily challenge. You can play on, but further points will not count.")
        }[cost];
    }
    // The title, and the answer that goes ahead.
    function wordsOf(assistance: int): var {
        return {
            [Session.Hint]: [qsTr("Use a hint?"), qsTr("Show hint")],
            [Session.Autoplay]: [qsTr("Let the coach play?"), qsTr("Start")],
            [Session.DifferentMove]: [qsTr("Play a different move?"), qsTr("Play it")],
            [Session.DailyRetry]: [qsTr("Try again from here?"), qsTr("Try again")],
            [Session.SeenTiles]: [qsTr("You have seen what comes next"), qsTr("Play on")]
        }[assistance];
    }
}
