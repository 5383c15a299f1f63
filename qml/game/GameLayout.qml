import QtQuick
import Twenty48
import Twenty48.Models

// Where the parts of the game page go. The board is as large as fits, with one column for the
// header and the controls: around it in portrait, beside it in landscape. When the game ends, the
// panel takes the controls' place, and the board and then the header give way to it.
QtObject {
    id: layout

    required property real controlsHeight
    required property bool ended
    required property real headerHeight
    required property real height
    required property real hintHeight
    required property real panelHeight
    required property bool showsArrows
    // 0 if there is no tip.
    required property real tipHeight
    required property real width

    // Follows `ended` smoothly from 0 to 1.
    property real reveal: ended ? 1 : 0

    readonly property real roomWidth: width - 2 * Math.max(Theme.margin, Device.handheld ? Theme.gestureEdge : 0)
    readonly property real roomHeight: height - 2 * Theme.margin
    // These depend on no text's height, because the text wraps to them.
    // The unit is about the height of a row of controls.
    readonly property real unit: Theme.touchTarget * (1 + Theme.textScale) / 2
    readonly property bool landscape: roomWidth - Theme.sideColumnWidth > roomHeight - (1 + 2 * Theme.textScale) * unit
    readonly property int sideColumnGap: Math.round(Math.max(Theme.margin, Math.min(roomHeight * 0.06, roomWidth - roomHeight - Theme.sideColumnWidth)))
    readonly property int columnWidth: landscape ? Theme.sideColumnWidth : Math.min(roomWidth, Math.max(Theme.dialogWidth, roomHeight - 3.5 * unit))

    readonly property bool stacksHeader: landscape && roomHeight > (ended ? 8 : showsArrows ? 6.5 : 5) * unit
    readonly property bool showsTitle: !landscape || roomHeight > (showsArrows ? 1 : 0) * Theme.touchTarget + 3.9 * unit
    readonly property real headerRoom: headerHeight + Theme.gap
    readonly property real freeHeight: roomHeight - headerRoom - Theme.gap - controlsHeight
    readonly property bool showsTip: tipHeight > 0 && freeHeight - tipHeight >= (landscape ? 0 : (showsArrows ? 1 : 0.6) * columnWidth)
    readonly property real tipRoom: showsTip ? tipHeight + Theme.smallGap : 0
    // The panel leaves a board that can still be read.
    readonly property int shownPanelHeight: Math.min(panelHeight, landscape ? roomHeight : roomHeight - 0.6 * playingSide)
    readonly property int playingSide: Math.max(1, landscape ? Math.min(roomHeight, roomWidth - columnWidth - sideColumnGap) : Math.min(columnWidth, freeHeight - tipRoom))
    readonly property real roomAbovePanel: roomHeight - shownPanelHeight - Theme.gap
    readonly property bool endKeepsHeader: roomAbovePanel - headerRoom >= (landscape ? 0 : 0.8 * playingSide)
    readonly property int endedSide: landscape ? playingSide : Math.max(1, Math.min(playingSide, roomAbovePanel - (endKeepsHeader ? headerRoom : 0)))
    readonly property int boardSide: ended ? endedSide : playingSide
    readonly property real shownBoardSide: blend(playingSide, endedSide)

    readonly property real headerOpacity: endKeepsHeader ? 1 : 1 - reveal
    readonly property real shownHeaderRoom: headerRoom * headerOpacity
    // What is left over in portrait; a tall phone has plenty.
    readonly property real spare: Math.max(0, roomHeight - shownHeaderRoom - shownBoardSide - Theme.gap - blend(controlsHeight + tipRoom, shownPanelHeight))
    readonly property int sideColumnHeight: Math.min(roomHeight, Math.max(playingSide, headerRoom + Math.max(controlsHeight + tipRoom, ended ? shownPanelHeight : 0)))

    readonly property int boardX: (width - shownBoardSide - (landscape ? sideColumnGap + columnWidth : 0)) / 2
    readonly property int boardY: landscape ? (height - playingSide) / 2 : Theme.margin + shownHeaderRoom + spare * 0.5
    readonly property int columnX: landscape ? boardX + playingSide + sideColumnGap : (width - columnWidth) / 2
    readonly property int columnBottom: landscape ? (height + sideColumnHeight) / 2 : height - Theme.margin
    readonly property int headerY: landscape ? columnBottom - sideColumnHeight : boardY - headerRoom - Math.min(Theme.gap, spare * 0.25)
    readonly property int tipY: landscape ? headerY + headerRoom : boardY + playingSide + Theme.gap
    // A hint moves nothing: it goes where the tip does, or else in the header's place.
    readonly property bool hintCoversHeader: tipY + hintHeight + Theme.tinyGap > columnBottom - controlsHeight
    readonly property int hintY: !hintCoversHeader ? tipY : landscape ? headerY : Math.min(headerY + (headerHeight - hintHeight) / 2, boardY - Theme.gap - hintHeight)

    function blend(whilePlaying: real, onceEnded: real): real {
        return whilePlaying + (onceEnded - whilePlaying) * reveal;
    }

    Behavior on reveal {
        NumberAnimation {
            duration: Theme.panelTime
            easing.type: Easing.InOutQuad
        }
    }
}
