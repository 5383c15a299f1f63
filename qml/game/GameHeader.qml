import QtQuick
import Twenty48
import Twenty48.Models

// The title and the scores. As the hero, the score stands large and alone under the title; otherwise
// it shares the title's row.
Item {
    id: header

    required property ProgressModel progress
    // In a first game, Best is only the score again.
    required property bool showsStar
    readonly property int compactHeight: Math.max(Theme.touchTarget, logoHeight + lineHeight)
    // Stands in for the logo, if not empty.
    required property string headline
    readonly property int heroHeight: rowHeight + heroScoreHeight + lineHeight + Theme.tinyGap
    readonly property int heroScoreHeight: Math.round(1.15 * Theme.heroSize)
    required property bool isHero
    readonly property int lineHeight: Math.round(1.5 * Theme.smallSize)
    readonly property int logoHeight: Math.round(1.15 * Theme.logoSize)
    // Smaller than any score, so that the two numbers do not compete.
    readonly property int logoSize: Math.round(0.9 * Theme.logoSize)
    readonly property int rowHeight: Math.max(Theme.touchTarget, logoHeight)
    required property double score
    required property string subline
    readonly property real titleWidth: headline === "" ? logo.width : ending.width

    signal settingsRequested

    function showGain(points: double): void {
        if (Theme.gainTime === 0)
            return;
        gain.text = "+" + points.toFixed(0);
        rise.restart();
        showing.restart();
    }

    BaseButton {
        id: variantButton

        readonly property real room: (header.isHero ? header.width - header.titleWidth : bestRow.x) - Theme.smallGap

        Accessible.description: qsTr("Opens the settings")
        bottomInset: header.isHero ? Math.max(0, (height - header.lineHeight - Theme.gap) / 2) : 0
        fill: header.isHero ? Theme.controlFill : "transparent"
        height: header.isHero ? header.rowHeight : header.compactHeight
        horizontalPadding: header.isHero ? Theme.gap : 0
        leftInset: header.isHero ? 0 : -Theme.smallGap
        objectName: "variantButton"
        radius: header.isHero ? (height - 2 * topInset) / 2 : Theme.radius
        text: header.subline
        topInset: bottomInset
        topPadding: header.isHero ? 0 : header.logoHeight
        width: Math.min(room, Math.ceil(Math.max(variantMetrics.advanceWidth, header.isHero ? 0 : header.titleWidth)) + Theme.stroke + 2 * horizontalPadding + (header.isHero ? 0 : Theme.smallGap))
        x: header.isHero ? header.width - width : 0

        contentItem: FittedLabel {
            Accessible.ignored: true
            color: header.isHero ? Theme.ink : Theme.softInk
            font: variantMetrics.font
            horizontalAlignment: header.isHero ? Text.AlignHCenter : Text.AlignLeft
            objectName: "variant"
            text: header.subline
        }

        onClicked: header.settingsRequested()

        TextMetrics {
            id: variantMetrics

            font.pixelSize: Theme.smallSize
            text: header.subline
        }
    }

    Wordmark {
        id: logo

        size: header.logoSize
        visible: header.headline === ""
        y: Math.round((ending.height - height) / 2)
    }
    FittedLabel {
        id: ending

        Accessible.role: Accessible.Heading
        font.bold: true
        font.pixelSize: Theme.titleSize
        height: header.isHero ? header.rowHeight : header.logoHeight
        objectName: "endTitle"
        text: header.headline
        visible: text !== ""
        width: header.isHero ? 0.55 * header.width : header.width - scoreLabel.width - Theme.smallGap
    }
    Label {
        Accessible.ignored: true
        anchors.bottom: scoreLabel.top

        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.softInk
        font.pixelSize: Theme.smallSize
        font.bold: true
        text: qsTr("Score")
        visible: header.isHero && y >= header.rowHeight
    }

    Numeral {
        id: scoreLabel

        readonly property real room: header.width * (header.isHero ? 1 : 0.42)

        Accessible.name: qsTr("%1: %2").arg(qsTr("Score")).arg(text)
        font.pixelSize: Math.max(1, Math.min(header.isHero ? Theme.heroSize : Theme.logoSize, Math.floor(room / (text.length * Theme.numeralWidth))))
        height: header.isHero ? header.heroScoreHeight : header.logoHeight
        objectName: "score"
        text: Typesetter.grouped(header.score)
        x: Math.round((header.width - width) * (header.isHero ? 0.5 : 1))
        y: header.isHero ? header.rowHeight + Math.round(0.75 * (header.height - header.heroHeight)) : 0
    }

    Row {
        id: bestRow

        readonly property string best: Typesetter.grouped(header.progress.best)

        Accessible.name: (star.visible ? qsTr("Best: %1, in a clean game") : qsTr("Best: %1")).arg(best)
        Accessible.role: Accessible.StaticText
        height: header.lineHeight
        objectName: "best"
        spacing: Theme.tinyGap
        x: Math.round((header.width - width) * (header.isHero ? 0.5 : 1))
        y: scoreLabel.y + scoreLabel.height

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: header.progress.holdsBest ? Theme.gold : Theme.softInk
            height: width
            objectName: "bestCrown"
            path: Icons.crown
            width: Math.round(1.2 * Theme.smallSize)
        }

        Label {
            Accessible.ignored: true
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.softInk
            font.pixelSize: header.isHero ? Theme.bodySize : Theme.smallSize
            font.bold: true
            // With large text, the crown alone must say what the number is.
            text: header.isHero || Theme.textScale < 1.25 ? qsTr("Best %1").arg(bestRow.best) : bestRow.best
            wrapMode: Text.NoWrap
        }
        LateLoader {
            id: star

            anchors.verticalCenter: parent.verticalCenter
            file: "controls/CleanStar.qml"
            needed: header.showsStar && header.progress.isBestClean
        }
    }

    Numeral {
        id: gain

        property real phase: 1

        Accessible.ignored: true
        color: Theme.accent
        font.pixelSize: Theme.hintSize
        objectName: "gain"
        visible: showing.running && header.headline === ""
        x: Math.round(header.isHero ? Math.min(header.width - width, scoreLabel.x + scoreLabel.width + Theme.smallGap) : scoreLabel.x - Theme.smallGap - width)
        y: Math.round(scoreLabel.y + (scoreLabel.height - height) / 2 - phase * Theme.gap)
    }

    NumberAnimation {
        id: rise

        duration: Theme.riseTime
        easing.type: Easing.OutQuad
        from: 0
        property: "phase"
        target: gain
        to: 1
    }

    // The gain stops with the tiles and then rests to be read, which costs no frames.
    Timer {
        id: showing

        interval: Theme.gainTime
    }
}
