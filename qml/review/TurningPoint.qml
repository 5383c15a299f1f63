import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// What happened at a turning point, beside the board that its key move left.
Item {
    id: point

    required property ReviewModel review
    // With large text, the words need the whole width.
    readonly property bool stacked: width - outcome.width < 9 * Theme.bodySize

    Layout.fillWidth: true
    implicitHeight: Math.max(words.height, outcome.y + outcome.height)

    Commentary {
        id: words

        heading: point.review.storyHeading
        headingIsSentence: true
        text: point.review.storyText
        width: point.stacked ? point.width : outcome.x - Theme.gap
    }
    OutcomeBoard {
        id: outcome

        replay: point.review.replay
        width: 2.5 * Theme.touchTarget
        x: point.stacked ? Math.round((point.width - width) / 2) : point.width - width
        y: point.stacked ? words.height + Theme.smallGap : 0
    }
}
