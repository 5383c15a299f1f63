import QtQuick
import QtQuick.Layouts
import Twenty48

// One game in the history. A click resumes it.
BaseButton {
    id: row

    required property string date
    required property list<int> exponents
    required property bool isCurrent
    required property bool isReadable
    required property string name
    required property string progress
    required property string score
    required property string title

    // The keyboard has come to the row or to its button.
    signal entered
    signal menuRequested(anchor: Item)

    fill: Theme.card
    objectName: "historyRow"
    padding: Theme.smallGap
    rightPadding: Theme.touchTarget
    text: [isReadable ? qsTr("Score %1").arg(score) : "", title, progress, date].filter(part => part !== "").join("\n")

    onVisualFocusChanged: {
        if (visualFocus)
            entered();
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        MiniBoard {
            exponents: row.exponents
        }

        ColumnLayout {
            spacing: 0

            Flow {
                Layout.fillWidth: true
                spacing: Theme.smallGap

                Label {
                    id: scoreLabel

                    Accessible.ignored: true
                    font.bold: true
                    font.pixelSize: Theme.titleSize
                    text: row.score
                    visible: row.isReadable
                }

                Label {
                    Accessible.ignored: true
                    color: row.isCurrent ? Theme.accent : Theme.softInk
                    font.pixelSize: Theme.captionSize
                    font.weight: Font.DemiBold
                    text: row.progress
                    topPadding: Math.max(0, scoreLabel.baselineOffset - 1.15 * font.pixelSize)
                }
            }

            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                font.pixelSize: Theme.smallSize
                text: row.title
            }

            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                color: Theme.softInk
                font.pixelSize: Theme.smallSize
                text: row.date
            }
        }
    }

    IconButton {
        id: more

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        iconColor: Theme.softInk
        objectName: "more"
        path: Icons.more
        text: qsTr("More actions")

        onClicked: row.menuRequested(more)
        onVisualFocusChanged: {
            if (visualFocus)
                row.entered();
        }
    }
}
