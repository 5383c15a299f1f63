import Twenty48
import Twenty48.Models

// Starts a game that goes on from the replay's position.
PushButton {
    required property SubPage host
    required property ReviewModel review

    function tryAgain(): void {
        if (review.tryAgain())
            host.pages.showBoard();
    }

    enabled: review?.replay.canPlayOn ?? false
    objectName: "tryAgain"
    text: qsTr("Play from here")

    onClicked: {
        if (review.retrySettlesDaily)
            host.commands.gate.ask(Session.DailyRetry, tryAgain);
        else
            tryAgain();
    }
}
