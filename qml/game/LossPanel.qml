import QtQuick
import Twenty48
import Twenty48.Models

// Beside a lost game in a large window: its chart, and its turning point. A click opens the review.
BaseButton {
    id: panel

    required property Commands commands
    readonly property ReviewModel review: ReviewModel {
        narrator: null
        notices: panel.commands.services.notices
        session: panel.commands.services.session
    }

    fill: Theme.card
    objectName: "lossPanel"
    padding: Theme.gap
    radius: Theme.largeRadius
    text: review.storyHeading || review.summary

    contentItem: Column {
        spacing: Theme.smallGap

        ProspectsGraph {
            review: panel.review
            width: panel.availableWidth
        }
        Label {
            Accessible.ignored: true
            font.pixelSize: Theme.smallSize
            objectName: "lossStory"
            text: panel.text
            width: panel.availableWidth
        }
    }

    onClicked: commands.review.trigger()
}
