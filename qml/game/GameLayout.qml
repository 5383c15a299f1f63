import QtQuick
import Twenty48
import Twenty48.Models

// Where the parts of the game page go. The board is as large as fits, with one column for the header,
// the strip and the controls: around it in portrait, beside it in landscape. A desktop has the board
// in the middle, the controls under it, and the menu on its other side. Nothing here depends on the
// game, so nothing moves during play.
QtObject {
    id: layout

    required property real compactHeaderHeight
    required property real controlsHeight
    required property real height
    required property real heroHeaderHeight
    // What a warning covers at the top of the page.
    required property real warningHeight
    required property real width

    readonly property real roomWidth: width - 2 * Math.max(Theme.margin, Device.handheld ? Device.gestureEdge : 0)
    readonly property real fullRoom: height - 2 * Theme.margin
    // The unit is about the height of a row of controls. The controls' own height cannot be used
    // for these two, because their text wraps to them.
    readonly property real unit: Theme.touchTarget * (1 + Theme.textScale) / 2
    readonly property bool landscape: roomWidth - Theme.sideColumnWidth - Theme.margin > Math.min(roomWidth, fullRoom - (2 + 2.6 * Theme.textScale) * unit)
    readonly property real centredRoom: roomWidth - 2 * (Theme.sideColumnWidth + Theme.largeGap)
    readonly property bool isDesktop: centredRoom >= 0.8 * Theme.largestBoard && fullRoom >= 11 * unit
    readonly property int columnWidth: isDesktop ? 0.93 * Theme.sideColumnWidth : landscape ? Math.max(Theme.sideColumnWidth, Math.min(Theme.dialogWidth, roomWidth - fullRoom - 2 * Theme.largeGap)) : Math.min(roomWidth, Math.max(Theme.dialogWidth, fullRoom - 5.4 * unit))

    // All but the board, at its smallest; and what the strip needs on top of that to show an ending whole.
    readonly property real leastRest: compactHeaderHeight + Theme.stripRow + controlsHeight + 2 * Theme.smallGap + Theme.gap
    readonly property real endingExtra: Theme.stripRow + Theme.smallGap
    // On a tall screen the header gives way to a warning, and the board stays where it is.
    readonly property real top: !landscape && warningHeight <= headerExtraIn(fullRoom) + Theme.smallGap ? 0 : warningHeight
    readonly property real room: fullRoom - top

    readonly property int sideColumnGap: isDesktop ? 1.3 * Theme.largeGap : Math.round(Math.max(Theme.largeGap, Math.min(room * 0.06, roomWidth - room - columnWidth)))
    readonly property int boardSide: isDesktop ? Math.min(Theme.largestBoard, centredRoom, room - controlsHeight - Theme.margin) : landscape ? Math.max(1, Math.min(room, 1.15 * Theme.largestBoard, roomWidth - columnWidth - sideColumnGap)) : portraitSideIn(room)
    readonly property int boardX: (width - boardSide - (landscape && !isDesktop ? sideColumnGap + columnWidth : 0)) / 2
    readonly property int boardY: isDesktop ? columnBottom - columnHeight : landscape ? (height + top - boardSide) / 2 : top + Theme.margin + compactHeaderHeight + Theme.gap + headerExtraIn(room)

    readonly property int columnX: landscape ? boardX + boardSide + sideColumnGap : (width - columnWidth) / 2
    readonly property int columnHeight: isDesktop ? boardSide + Theme.margin + controlsHeight : landscape ? Math.min(room, Math.max(boardSide, leastRest + endingExtra)) : room
    readonly property int columnBottom: (height + top + columnHeight) / 2
    readonly property int controlsWidth: isDesktop ? boardSide : columnWidth
    readonly property int controlsX: isDesktop ? boardX : columnX
    readonly property int controlsY: columnBottom - controlsHeight

    readonly property int headerTop: Math.max(warningHeight + Theme.smallGap, columnBottom - columnHeight)
    readonly property real headerRoom: landscape ? columnHeight - leastRest - Theme.stripRow + compactHeaderHeight : boardY - Theme.gap - headerTop
    readonly property bool heroHeader: headerRoom >= heroHeaderHeight
    readonly property int headerHeight: !heroHeader ? compactHeaderHeight : landscape ? heroHeaderHeight : headerRoom
    readonly property int headerY: landscape ? headerTop : boardY - Theme.gap - headerHeight

    readonly property int stripY: landscape ? headerY + headerHeight + Theme.smallGap : boardY + boardSide + Theme.smallGap
    readonly property real stripRoom: (isDesktop ? columnBottom : controlsY - Theme.smallGap) - stripY
    // A desktop has room for more under the strip.
    readonly property bool hasSidePanel: landscape && stripRoom >= 5.2 * Theme.stripRow
    readonly property int stripHeight: Math.max(Theme.touchTarget, hasSidePanel ? 2.15 * Theme.stripRow : stripRoom)

    // In portrait, the strip has first call on spare height.
    function headerExtraIn(room: real): real {
        return Math.max(0, room - leastRest - portraitSideIn(room) - endingExtra);
    }

    // A board that is large enough already gives way to the ending.
    function portraitSideIn(room: real): real {
        const free = room - leastRest;
        return Math.max(1, Math.min(columnWidth, free, Math.max(0.9 * Theme.dialogWidth, free - endingExtra)));
    }
}
