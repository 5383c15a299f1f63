pragma Singleton
import QtQuick

// Every colour, size and duration in the interface.
QtObject {
    id: theme

    // The familiar cream, orange and gold tiles, in place of the jewels.
    property bool cream: false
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

    readonly property color paper: dark ? "#1a151b" : "#faf4e9"
    readonly property color card: dark ? "#272029" : "#fffdf8"
    readonly property color controlFill: dark ? "#352c38" : "#f0e6d5"
    readonly property color insetFill: dark ? paper : controlFill
    readonly property color line: dark ? "#423746" : "#e4d7c2"
    readonly property color boardFill: dark ? "#29222c" : cream ? "#b9aa9b" : "#e4d5bd"
    readonly property color cellFill: dark ? "#372e3b" : cream ? "#cbbfb1" : "#d7c5a9"
    readonly property color ink: dark ? "#f6ecdf" : "#3a2c26"
    readonly property color softInk: dark ? "#c5b6c2" : "#68564b"
    readonly property color accent: dark ? "#f2a36b" : "#b23d22"
    readonly property color accentInk: dark ? "#2a1710" : "#ffffff"
    readonly property color selectedFill: dark ? "#1a151b" : "#fffdf8"
    readonly property color toastFill: dark ? "#e6d6c3" : "#4a382f"
    readonly property color gold: dark ? "#f5c531" : "#e0a800"
    readonly property color goldFill: dark ? "#40331a" : "#ffefb8"
    // By Medal, from none to gold.
    readonly property list<string> medals: [controlFill.toString(), "#dd9a68", "#c9ced6", "#ffd21f"]
    readonly property color posterFill: "#2a1f2d"
    readonly property color posterBoard: "#3d3041"
    readonly property color posterCell: "#4b3d50"
    readonly property color posterInk: "#f6ecdf"
    readonly property color success: dark ? "#7fd69a" : "#17692f"
    readonly property color warning: dark ? "#54400f" : "#ffe3a3"
    readonly property color hoverTint: dark ? "#1ff6ecdf" : "#123a2c26"
    readonly property color pressTint: dark ? "#29f6ecdf" : "#263a2c26"
    readonly property color tileEdgeTint: dark ? "#4d1a151b" : "#263a2c26"
    // What the tiles fade to when the game is lost.
    readonly property color spentTile: dark ? "#3f3643" : "#f1eadf"
    readonly property color scrim: dark ? "#a6000000" : "#8c2a1f1a"
    readonly property color lightScrim: dark ? "#66000000" : "#402a1f1a"
    readonly property color focusRing: dark ? "#8fbcff" : "#1f5fbf"

    // From 2 to 2048. The jewels heat up to 64, and then cool on their way to gold. In the dark, only the
    // palest two are dimmed.
    readonly property list<string> jewelTiles: [dark ? "#e9e1d6" : "#fffaf0", dark ? "#ecd198" : "#fbe3ae", "#fbc15e", "#ee8450", "#c2402f", "#a82a66", "#7f3ea3", "#4466dc", "#0b7691", "#1d7a42", "#ffd21f"]
    readonly property list<string> creamTiles: ["#f1e8de", "#efdcb4", "#f4b57c", "#f6955b", "#f67f69", "#f4683c", "#f5e398", "#f0d16c", "#ebbe45", "#e6a713", "#ffd21f"]
    // From 4096: one round of deep hues, and one of pale.
    readonly property list<string> greatTiles: ["#2e1608", "#8c1a14", "#4a1663", "#142a8c", "#00566a", "#3f5208", "#0e0e14", "#ffadd2", "#c49bff", "#8fe0ff", "#4fcf6f", "#d8f75c", "#ff8a70", "#f562d4", "#bcc8e0"]
    // By exponent.
    readonly property list<string> tileColors: [cellFill.toString(), ...(cream ? creamTiles : jewelTiles), ...greatTiles]
    readonly property color darkTileInk: "#2f211b"
    readonly property color fadedTileInk: dark ? "#ddd0d9" : "#5e4d43"
    readonly property color lightTileInk: "#ffffff"
    // The digits and the frame of the deepest tiles.
    readonly property color gildedTileInk: "#ffe08a"

    readonly property int hairline: Math.round(zoom)
    readonly property int stroke: Math.round(2 * zoom)
    readonly property int tinyGap: Math.round(4 * zoom)
    // Between words that stand side by side.
    readonly property int wordGap: Math.round(4 * zoom * textScale * textScale)
    readonly property int smallGap: Math.round(8 * zoom)
    readonly property int gap: Math.round(12 * zoom)
    readonly property int margin: Math.round(16 * zoom)
    readonly property int largeGap: Math.round(24 * zoom)
    readonly property int radius: Math.round(12 * zoom)
    readonly property int largeRadius: Math.round(16 * zoom)
    readonly property int iconSize: Math.round(24 * zoom * (2 + textScale) / 3)
    readonly property int miniTile: Math.round(26 * zoom)
    readonly property int touchTarget: Math.round(48 * zoom)
    readonly property int miniBoard: Math.round(72 * zoom)

    readonly property int plotHeight: Math.round(72 * zoom)
    readonly property int largestBoard: Math.round(500 * zoom)
    // A row of the strip under the board.
    readonly property int stripRow: Math.round(56 * zoom * textScale)
    readonly property int menuWidth: Math.round(248 * zoom * textScale)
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
    readonly property int heroSize: Math.round((38 + 8 * textScale) * zoom)
    // The width of a bold digit as a share of the font's size.
    readonly property real digitWidth: digitMetrics.advanceWidth / 100
    readonly property TextMetrics digitMetrics: TextMetrics {
        font.bold: true
        font.pixelSize: 100
        text: "0"
    }

    // scripts/numerals draws them.
    readonly property string numerals: "Twenty48 Numerals"
    readonly property real numeralWidth: 0.58
    readonly property int slideTime: 95 * pace
    readonly property int shortestSlideTime: 30 * pace
    readonly property int popTime: 100 * pace
    readonly property int fadeTime: 100 * pace
    readonly property int riseTime: slideTime + popTime
    readonly property int gainTime: 500 * pace
    readonly property int cueTime: 200
    readonly property int endingTime: 600 * pace
    readonly property int confettiTime: 1500 * pace
    readonly property int handTime: 800 * pace
}
