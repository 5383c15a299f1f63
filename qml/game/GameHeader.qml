import QtQuick
import Twenty48
import Twenty48.Models

// The title and the scores: side by side if both fit, else the title above.
Item {
    id: header

    required property GameModel game
    // The scores give way a little before the line under the title has to wrap.
    readonly property int scoresWidth: Math.max(1.7 * Theme.scoreWidth, Math.min(2 * Theme.scoreWidth, width - variant.implicitWidth - 2 * Theme.smallGap)) + Theme.smallGap
    required property bool prefersStack
    required property bool showsTitle
    readonly property bool stacked: prefersStack || !showsTitle || width < 3.4 * Theme.scoreWidth
    readonly property int titleHeight: showsTitle ? Math.max(logo.height, variant.y + variant.height) : 0

    implicitHeight: Math.max(titleHeight, score.y + score.height)

    Label {
        id: logo

        Accessible.role: Accessible.Heading
        font.bold: true
        font.pixelSize: Theme.logoSize
        height: Math.round(Theme.logoSize * 1.15)
        text: "2048"
        verticalAlignment: Text.AlignVCenter
        visible: header.showsTitle
        wrapMode: Text.NoWrap
    }

    Label {
        id: variant

        readonly property bool besideLogo: header.stacked && logo.width + Theme.gap + implicitWidth <= header.width

        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        objectName: "variant"
        text: header.game.title
        visible: header.showsTitle
        width: header.stacked ? header.width - x : score.x - Theme.smallGap
        x: besideLogo ? Math.round(logo.width) + Theme.gap : 0
        y: besideLogo ? Math.round(logo.baselineOffset - baselineOffset) : logo.height
    }

    ScoreBox {
        id: score

        caption: qsTr("Score")
        objectName: "score"
        value: header.game.score
        width: Math.floor(((header.stacked ? header.width : header.scoresWidth) - Theme.smallGap) / 2)
        x: best.x - Theme.smallGap - width
        y: header.stacked && header.showsTitle ? header.titleHeight + Theme.smallGap : 0
    }

    ScoreBox {
        id: best

        caption: qsTr("Best")
        objectName: "best"
        value: header.game.bestScore
        width: score.width
        x: header.width - width
        y: score.y
    }

    Connections {
        function onSlid(gained: double): void {
            if (gained > 0)
                score.showGain(gained);
        }

        target: header.game
    }
}
