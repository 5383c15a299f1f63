import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The accuracy beside the verdict or, until there is one, beside the review's progress.
// Placed by hand, because Qt 6.4's nested layouts can miss that a text has wrapped.
Item {
    id: summary

    required property ReviewModel review
    // Of the row with the text, which goes under the accuracy if it is large.
    readonly property int rowHeight: Math.max(words.height, button.height)
    readonly property int rowY: stacked ? accuracy.height + Theme.tinyGap : 0
    readonly property bool stacked: Theme.textScale > 1.25

    // The button had the keys when the review came to its end.
    signal buttonGone

    Layout.fillWidth: true
    implicitHeight: rowY + rowHeight

    Figure {
        id: accuracy

        caption: qsTr("Accuracy")
        number: summary.review.accuracy || "–"
        objectName: "accuracy"
        width: summary.stacked ? summary.width : Math.ceil(Math.max(implicitWidth, 4.5 * Theme.digitWidth * Theme.titleSize))
        y: summary.stacked ? 0 : Math.round((summary.rowHeight - height) / 2)
    }

    Column {
        id: words

        spacing: Theme.tinyGap
        width: (button.visible ? button.x - Theme.smallGap : summary.width) - x
        x: summary.stacked ? 0 : accuracy.width + Theme.gap
        y: summary.rowY + Math.round((summary.rowHeight - height) / 2)

        Label {
            font.pixelSize: Theme.smallSize
            objectName: "verdict"
            text: summary.review.summary
            width: words.width
        }

        Caption {
            text: summary.review.caveat
            visible: text !== "" && summary.review.complete
            width: words.width
        }

        ProgressBar {
            objectName: "progress"
            value: summary.review.progress
            visible: !summary.review.complete
            width: words.width
        }
    }

    PushButton {
        id: button

        objectName: summary.review.running ? "cancelReview" : "resumeReview"
        text: summary.review.running ? qsTr("Stop") : qsTr("Resume")
        visible: !summary.review.complete
        x: Math.floor(summary.width - width)
        y: summary.rowY + Math.round((summary.rowHeight - height) / 2)

        onClicked: summary.review.toggleRunning()
        onVisibleChanged: {
            if (focus && !visible)
                summary.buttonGone();
        }
    }
}
