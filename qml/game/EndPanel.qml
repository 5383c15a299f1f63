import QtQuick
import Twenty48
import Twenty48.Models

// The question at 2048, or the summary of a finished game, with as much as its room can hold.
Column {
    id: panel

    readonly property bool asking: game.state === GameModel.Won
    required property Commands commands
    required property GameModel game
    required property bool isMedalWon
    required property string remark
    required property real room
    required property bool showsTitle

    // Only the harmless answer ever takes the focus, so no stray key can end a game.
    function focusDefault(): void {
        if (asking)
            keepGoing.forceActiveFocus();
    }

    Accessible.name: game.stateTitle
    Accessible.role: Accessible.Grouping
    objectName: "endPanel"

    Line {
        Accessible.role: Accessible.Heading
        font.bold: true
        font.pixelSize: Math.round(1.25 * Theme.titleSize)
        objectName: "endTitle"
        text: panel.game.stateTitle
        visible: panel.showsTitle
    }

    Line {
        color: panel.remark === panel.game.brokenRecords || panel.isMedalWon ? Theme.success : Theme.softInk
        font.weight: Font.DemiBold
        objectName: "endRemark"
        text: panel.remark
        visible: panel.showsTitle && text !== ""
    }

    Line {
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        objectName: "endFacts"
        text: [qsTr("Best tile %1").arg(panel.game.highestTile.toFixed(0)), qsTr("%n move(s)", "", panel.game.moveCount), panel.game.timePlayed].filter(fact => fact !== "").join(" · ")
        visible: panel.showsTitle && !panel.asking && (panel.remark === "" || panel.room >= 2.65 * Theme.stripRow)
    }

    Item {
        height: panel.room >= 2.3 * Theme.stripRow ? Theme.margin : Theme.smallGap
        visible: panel.showsTitle
        width: 1
    }

    EqualRow {
        spacing: Theme.smallGap
        width: panel.width

        PushButton {
            enabled: panel.game.canUndo
            objectName: "review"
            text: qsTr("Review")
            visible: !panel.asking

            onClicked: panel.commands.review.trigger()
        }

        PushButton {
            objectName: "dailyResult"
            primary: true
            text: qsTr("Result")
            visible: panel.game.day >= 0 && !panel.asking

            onClicked: panel.commands.pages.pushPage("today/TodayPage.qml", {
                day: panel.game.day
            })
        }

        PushButton {
            objectName: "finish"
            text: qsTr("Finish")
            visible: panel.asking

            onClicked: panel.game.endAtWin()
        }

        PushButton {
            objectName: "share"
            text: qsTr("Share")
            visible: panel.game.day < 0 && !panel.asking

            onClicked: panel.commands.shareGame("")
        }

        PushButton {
            objectName: "playAgain"
            primary: true
            text: panel.game.isPlain ? qsTr("Play again") : panel.commands.newGame.text
            // With large text, the toolbar's New game has to do.
            visible: !panel.asking && panel.game.day < 0 && 2.5 * implicitWidth <= panel.width

            onClicked: panel.commands.newGame.trigger()
        }

        PushButton {
            id: keepGoing

            objectName: "keepGoing"
            primary: true
            text: qsTr("Keep going")
            visible: panel.asking

            onClicked: panel.game.keepGoing()
        }
    }

    component Line: FittedLabel {
        height: Math.round(1.4 * font.pixelSize)
        horizontalAlignment: Text.AlignHCenter
        width: parent.width
    }
}
