import QtQuick
import QtQuick.Layouts
import Twenty48
import Twenty48.Models

// The accuracy beside the verdict or, until there is one, beside the review's progress.
GridLayout {
    id: summary

    required property ReviewModel review

    // The button had the keys when the review came to its end.
    signal buttonGone

    Layout.fillWidth: true
    columnSpacing: Theme.gap
    columns: Theme.textScale > 1.25 ? 1 : 2
    rowSpacing: Theme.tinyGap

    Figure {
        Layout.alignment: Qt.AlignHCenter
        Layout.minimumWidth: 4.5 * Theme.digitWidth * Theme.titleSize
        caption: qsTr("Accuracy")
        number: summary.review.accuracy || "–"
        objectName: "accuracy"
    }

    RowLayout {
        Layout.minimumHeight: Theme.touchTarget
        spacing: Theme.smallGap

        ColumnLayout {
            spacing: Theme.tinyGap

            Label {
                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                objectName: "verdict"
                text: summary.review.summary
            }

            Caption {
                text: summary.review.caveat
                visible: text !== "" && summary.review.complete
            }

            Rectangle {
                Layout.fillWidth: true
                color: Theme.line
                implicitHeight: 2 * Theme.stroke
                objectName: "progress"
                radius: height / 2
                visible: !summary.review.complete

                Rectangle {
                    color: Theme.accent
                    height: parent.height
                    radius: height / 2
                    width: Math.round(parent.width * summary.review.progress)
                }
            }
        }

        PushButton {
            objectName: summary.review.running ? "cancelReview" : "resumeReview"
            text: summary.review.running ? qsTr("Stop") : qsTr("Go on")
            visible: !summary.review.complete

            onClicked: summary.review.running ? summary.review.cancel() : summary.review.resume()
            onVisibleChanged: {
                if (focus && !visible)
                    summary.buttonGone();
            }
        }
    }
}
