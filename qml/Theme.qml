pragma Singleton
import QtQuick

// Every colour, size and duration in the interface.
QtObject {
    id: theme

    property bool dark: false
    // What the system's bars and cut-outs take from each side. The window keeps its pages clear of
    // them, but not its popups.
    property int insetBottom: 0
    property int insetLeft: 0
    property int insetRight: 0
    property int insetTop: 0
    // Multiplies the time that anything takes to move. 0 turns motion off.
    property real pace: 1
    // From 1 to 2.
    property real textScale: 1
    // Grows with a large window, so that the controls keep up with the board.
    property real zoom: 1

    readonly property color paper: dark ? "#1f1917" : "#faf4e9"
    readonly property color card: dark ? "#2b2320" : "#fffdf8"
    readonly property color controlFill: dark ? "#3a302b" : "#f0e6d5"
    readonly property color insetFill: dark ? paper : controlFill
    readonly property color line: dark ? "#473b35" : "#e4d7c2"
    readonly property color boardFill: dark ? "#2f2622" : "#e9dcc7"
    readonly property color cellFill: dark ? "#433731" : "#dccbb2"
    readonly property color ink: dark ? "#f6ecdf" : "#3a2c26"
    readonly property color softInk: dark ? "#c4b2a2" : "#68564b"
    readonly property color accent: dark ? "#f59a62" : "#b23d22"
    readonly property color accentInk: dark ? "#2a1710" : "#ffffff"
    readonly property color gold: dark ? "#ffd21f" : "#e0a800"
    readonly property color warning: dark ? "#54400f" : "#ffe3a3"
    readonly property color hoverTint: dark ? "#14f6ecdf" : "#123a2c26"
    readonly property color pressTint: dark ? "#29f6ecdf" : "#263a2c26"
    readonly property color tileEdgeTint: dark ? "#401f1917" : "#263a2c26"
    readonly property color scrim: dark ? "#a6000000" : "#8c2a1f1a"
    readonly property color lightScrim: dark ? "#66000000" : "#402a1f1a"
    readonly property color focusRing: dark ? "#8fbcff" : "#1f5fbf"

    // By exponent. The ramp heats up to 64, cools through jewels to a golden 2048, and then makes
    // one dark and one luminous round of the hues.
    readonly property list<string> tileColors: [cellFill.toString(), dark ? "#6f6259" : "#fffaf0", dark ? "#8c6a2c" : "#fbe3ae", "#fbc15e", "#ee8450", "#c23c22", "#a11f5a", "#7a3596", "#4559d1", "#0b7691", "#17692f", "#ffd21f", "#2b1a26", "#8c1a14", "#4a1663", "#142a8c", "#054a5e", "#3f5208", "#0e0e14", "#ffadd2", "#c49bff", "#8fe0ff", "#4fcf6f", "#d8f75c", "#ff8a70", "#f562d4", "#d9dee8"]
    readonly property list<string> tileInks: ["#3a2c26", dark ? "#ffffff" : "#3a2c26", dark ? "#ffffff" : "#3a2c26", "#3a2c26", "#3a2c26", "#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff", "#ffffff", "#3a2c26", "#ffd866", "#ffd9b0", "#f6d4ff", "#cfe0ff", "#a8f5ec", "#eaff9e", "#ffffff", "#4a0f24", "#25094f", "#06304a", "#06331e", "#283305", "#400d02", "#33002a", "#14161f"]

    readonly property int hairline: Math.round(zoom)
    readonly property int stroke: Math.round(2 * zoom)
    readonly property int tinyGap: Math.round(4 * zoom)
    // Between words that stand side by side.
    readonly property int wordGap: Math.round(4 * zoom * textScale * textScale)
    readonly property int smallGap: Math.round(8 * zoom)
    readonly property int gap: Math.round(12 * zoom)
    readonly property int margin: Math.round(16 * zoom)
    readonly property int largeGap: Math.round(24 * zoom)
    // Android takes swipes that start this near a side for its Back gesture.
    readonly property int gestureEdge: 24
    readonly property int radius: Math.round(12 * zoom)
    readonly property int largeRadius: Math.round(16 * zoom)
    readonly property int iconSize: Math.round(24 * zoom * (2 + textScale) / 3)
    readonly property int miniTile: Math.round(26 * zoom)
    readonly property int touchTarget: Math.round(48 * zoom)
    readonly property int miniBoard: Math.round(72 * zoom)
    readonly property int scoreWidth: Math.round(80 * zoom * textScale)
    readonly property int chartHeight: Math.round(120 * zoom)
    readonly property int plotHeight: Math.round(56 * zoom)
    readonly property int menuWidth: Math.round(240 * zoom * textScale)
    readonly property int sideColumnWidth: Math.round(288 * zoom * (2 + textScale) / 3)
    readonly property int dialogWidth: Math.round(360 * zoom * (1 + textScale) / 2)
    readonly property int columnWidth: Math.round(520 * zoom * (1 + textScale) / 2)

    readonly property int captionSize: Math.round(12 * zoom * textScale)
    readonly property int smallSize: Math.round(13 * zoom * textScale)
    readonly property int bodySize: Math.round(15 * zoom * textScale)
    // Text that is large already grows less.
    readonly property int hintSize: Math.round((11 + 4 * textScale) * zoom)
    readonly property int titleSize: Math.round((6 + 14 * textScale) * zoom)
    readonly property int logoSize: Math.round((24 + 8 * textScale) * zoom)
    // The width of a bold digit as a share of the font's size.
    readonly property real digitWidth: digitMetrics.advanceWidth / 100
    readonly property TextMetrics digitMetrics: TextMetrics {
        font.bold: true
        font.pixelSize: 100
        text: "0"
    }

    readonly property int slideTime: 100 * pace
    readonly property int shortestSlideTime: 30 * pace
    readonly property int popTime: 130 * pace
    readonly property int fadeTime: 110 * pace
    readonly property int panelTime: 240 * pace
    readonly property int riseTime: slideTime + popTime
    readonly property int gainTime: 500 * pace
    readonly property int cueTime: 200
    readonly property int guardTime: 700
    readonly property int noticeTime: 2500
}
