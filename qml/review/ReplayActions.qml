import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The ways on from the replay's position.
EqualRow {
    id: actions

    required property SubPage host
    required property ReviewModel review

    function tryAgain(): void {
        if (review.tryAgain())
            host.pages.showBoard();
    }

    Layout.fillWidth: true
    spacing: Theme.smallGap

    PushButton {
        enabled: actions.review.replay.betterDirection >= 0
        objectName: "betterLine"
        text: qsTr("See the better line")

        onClicked: {
            actions.review.replay.pause();
            actions.host.pages.pushPage("review/LinesPage.qml", {
                review: actions.review
            });
        }
    }

    PushButton {
        enabled: actions.review.replay.canPlayOn
        objectName: "tryAgain"
        text: qsTr("Try again from here")

        onClicked: {
            if (actions.review.retrySettlesDaily)
                actions.host.commands.gate.ask(Session.DailyRetry, actions.tryAgain);
            else
                actions.tryAgain();
        }
    }
}
