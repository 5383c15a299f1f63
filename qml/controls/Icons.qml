pragma Singleton
import QtQuick

// Outlines for Icon, as SVG paths on a 24×24 grid.
QtObject {
    readonly property string arrowRight: "M5 12H19M13.5 6.5L19 12L13.5 17.5"
    readonly property string back: "M19 12H5M11 6L5 12L11 18"
    readonly property string minus: "M6 12H18"
    readonly property string newGame: "M8 4H16Q20 4 20 8V16Q20 20 16 20H8Q4 20 4 16V8Q4 4 8 4ZM12 8.5V15.5M8.5 12H15.5"
    readonly property string plus: "M6 12H18M12 6V18"
    readonly property string settings: "M4 7.5H6.3M11.7 7.5H20M4 16.5H12.3M17.7 16.5H20M6.3 7.5A2.7 2.7 0 0 1 11.7 7.5A2.7 2.7 0 0 1 6.3 7.5M12.3 16.5A2.7 2.7 0 0 1 17.7 16.5A2.7 2.7 0 0 1 12.3 16.5"
}
