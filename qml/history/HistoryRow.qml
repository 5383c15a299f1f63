import QtQuick
import QtQuick.Layouts
import Twenty48

// One game in the history. A click resumes it or, if it is over, reviews it.
BaseButton {
    id: row

    required property int bestTile
    // A BoardPicture.
    required property var board
    required property string date
    required property bool isCurrent
    required property bool isOpenDaily
    required property bool isOver
    required property bool isReadable
    required property string name
    // A HistoryModel.Owner.
    required property int owner
    required property string progress
    required property string score
    required property string title

    // The keyboard has come to the row or to its button.
    signal entered
    signal menuRequested(anchor: Item)

    Accessible.description: isOver ? qsTr("Opens its review") : qsTr("Resumes it")
    fill: Theme.card
    objectName: "historyRow"
    padding: Theme.smallGap
    rightPadding: Theme.touchTarget
    text: [isReadable ? qsTr("Score %1, best tile %2").arg(score).arg(bestTile.toFixed(0)) : "", title, progress, date].filter(part => part !== "").join("\n")

    onVisualFocusChanged: {
        if (visualFocus)
            entered();
    }

    contentItem: RowLayout {
        spacing: Theme.margin

        MiniBoard {
            picture: row.board

            Rectangle {
                anchors.bottom: parent.bottom
                anchors.margins: -Theme.tinyGap
                anchors.right: parent.right
                color: Theme.card
                height: width
                objectName: "bestTile"
                radius: Theme.smallGap
                visible: row.bestTile > 0
                width: Math.round(0.6 * Theme.miniBoard)

                Tile {
                    anchors.centerIn: parent
                    side: parent.width - 2 * Theme.stroke
                    value: row.bestTile
                }
            }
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
