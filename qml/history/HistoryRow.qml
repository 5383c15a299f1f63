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
    // Of the group that it begins, if it does.
    required property string heading
    required property bool isBest
    required property bool isClean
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
    text: [isReadable ? qsTr("Score %1, best tile %2").arg(score).arg(bestTile.toFixed(0)) : "", isBest ? qsTr("Your Best") : "", isClean ? qsTr("A clean game") : "", title, progress, heading, date].filter(part => part !== "").join("\n")
    topInset: heading === "" ? 0 : group.height + Theme.smallGap
    topPadding: topInset + padding

    onVisualFocusChanged: {
        if (visualFocus)
            entered();
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        MiniBoard {
            implicitHeight: implicitWidth
            implicitWidth: Theme.miniBoard - Theme.margin
            picture: row.board
        }
        ColumnLayout {
            spacing: 0

            Row {
                spacing: Theme.tinyGap
                visible: row.isReadable

                Numeral {
                    Accessible.ignored: true
                    font.pixelSize: Theme.hintSize + Theme.tinyGap
                    text: row.score
                }
                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.gold
                    fill: color
                    height: width
                    objectName: "bestCrown"
                    path: Icons.crown
                    visible: row.isBest
                    width: Theme.hintSize
                }
                CleanStar {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: row.isClean
                }
            }
            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                color: Theme.softInk
                font.pixelSize: Theme.smallSize
                text: [row.title, row.progress, row.date].filter(part => part !== "").join(" · ")
            }
        }
        Tile {
            objectName: "bestTile"
            side: Theme.touchTarget - Theme.smallGap
            value: row.bestTile
            visible: value > 0 && row.width > 18 * Theme.bodySize
        }
    }

    Label {
        id: group

        Accessible.ignored: true
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
        objectName: "group"
        text: row.heading
        visible: text !== ""
        x: Theme.tinyGap
        y: Theme.stroke
    }
    IconButton {
        id: more

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: row.topInset / 2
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
