import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Asks before anything costs the player a record or the day's result.
Item {
    id: gate

    enum Kind {
        Hint,
        Autoplay,
        DifferentMove,
        DailyRetry,
        SeenTiles
    }

    readonly property bool asking: (question.item as T.Popup)?.visible ?? false
    required property Services services

    // Calls `action`, at once if nothing is at stake, or else when the player has agreed.
    function ask(kind: int, action: var): void {
        const progress = services.progress;
        const isDaily = kind === AssistanceGate.DailyRetry || progress.stake === ProgressModel.DailyResult;
        const costsRecord = kind === AssistanceGate.Autoplay ? progress.countsForBest : progress.stake === ProgressModel.Record;
        if (!isDaily && (!costsRecord || services.settings.assistsUnasked)) {
            action();
        } else if (!asking) {
            question.setSource(Qt.resolvedUrl("AssistanceQuestion.qml"), {
                action,
                isDaily,
                kind,
                settings: services.settings
            });
            (question.item as T.Popup).open();
        }
    }

    Loader {
        id: question
    }
}
