pragma Singleton
import QtQuick

// Outlines for Icon, as SVG paths on a 24×24 grid.
QtObject {
    readonly property string arrowDown: "M12 5V19M6 13L12 19L18 13"
    readonly property string arrowRight: "M5 12H19M13 6L19 12L13 18"
    readonly property string arrowUp: "M12 19V5M6 11L12 5L18 11"
    // By Direction.
    readonly property list<string> arrows: [back, arrowRight, arrowUp, arrowDown]
    readonly property string back: "M19 12H5M11 6L5 12L11 18"
    readonly property string calendar: "M7 5.5H17Q20 5.5 20 8.5V17Q20 20 17 20H7Q4 20 4 17V8.5Q4 5.5 7 5.5ZM4 10H20M8.5 3.5V7M15.5 3.5V7M9.5 15L11.3 16.7L14.5 13.3"
    readonly property string close: "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5"
    readonly property string copy: "M11 8.5H17.5Q20 8.5 20 11V17.5Q20 20 17.5 20H11Q8.5 20 8.5 17.5V11Q8.5 8.5 11 8.5ZM4 15V7Q4 4 7 4H15"
    readonly property string exportFile: "M12 14.5V4M8 8L12 4L16 8M4.5 13V17Q4.5 20 7.5 20H16.5Q19.5 20 19.5 17V13"
    readonly property string file: "M8 3.5H13.5L18.5 8.5V18Q18.5 20.5 16 20.5H8Q5.5 20.5 5.5 18V6Q5.5 3.5 8 3.5ZM13 4V9H18"
    readonly property string help: "M3.5 12A8.5 8.5 0 0 1 20.5 12A8.5 8.5 0 0 1 3.5 12M9.5 9.8Q9.7 7.5 12 7.5Q14.5 7.5 14.5 9.7Q14.5 11 13.2 11.7Q12 12.3 12 13.3M12 16.5V16.6"
    readonly property string hint: "M9 17V15.6Q9 14.6 8 13.6Q6 11.7 6 9.3Q6.4 3.5 12 3.5Q17.6 3.5 18 9.3Q18 11.7 16 13.6Q15 14.6 15 15.6V17ZM10 20.5H14"
    readonly property string history: "M4 12A8 8 0 0 1 20 12A8 8 0 0 1 4 12M12 7.5V12L15 14"
    readonly property string menu: "M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5"
    readonly property string minus: "M6 12H18"
    readonly property string more: "M11.3 5.5A.7 .7 0 0 1 12.7 5.5A.7 .7 0 0 1 11.3 5.5M11.3 12A.7 .7 0 0 1 12.7 12A.7 .7 0 0 1 11.3 12M11.3 18.5A.7 .7 0 0 1 12.7 18.5A.7 .7 0 0 1 11.3 18.5"
    readonly property string newGame: "M8 4H16Q20 4 20 8V16Q20 20 16 20H8Q4 20 4 16V8Q4 4 8 4ZM12 8.5V15.5M8.5 12H15.5"
    readonly property string next: "M9.5 5.5L16 12L9.5 18.5"
    readonly property string nextFlag: "M4.5 5.5L11 12L4.5 18.5M17.5 5.5V13.5M17.5 18.3V18.4"
    readonly property string openFile: "M3.5 7.5Q3.5 5 6 5H9.5L12 8H18Q20.5 8 20.5 10.5V16.5Q20.5 19 18 19H6Q3.5 19 3.5 16.5Z"
    readonly property string paste: "M8.5 5.5H7.5Q5 5.5 5 8V18Q5 20.5 7.5 20.5H16.5Q19 20.5 19 18V8Q19 5.5 16.5 5.5H15.5M9 3.5H15V7.5H9Z"
    readonly property string pause: "M8.5 5.5V18.5M15.5 5.5V18.5"
    readonly property string play: "M8 5.5L18.5 12L8 18.5Z"
    readonly property string plus: "M6 12H18M12 6V18"
    readonly property string practice: "M4.5 19.5L5.3 15.3L15.8 4.8Q17 3.6 18.2 4.8L19.2 5.8Q20.4 7 19.2 8.2L8.7 18.7ZM14 6.6L17.4 10"
    readonly property string previous: "M14.5 5.5L8 12L14.5 18.5"
    readonly property string previousFlag: "M19.5 5.5L13 12L19.5 18.5M6.5 5.5V13.5M6.5 18.3V18.4"
    readonly property string redo: "M15.5 5L19.5 9L15.5 13M19 9H9.5A5 5 0 0 0 9.5 19H14"
    readonly property string remove: "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7"
    readonly property string review: "M4 10.5A6.5 6.5 0 0 1 17 10.5A6.5 6.5 0 0 1 4 10.5M15.3 15.3L20 20"
    readonly property string settings: "M4 7.5H6.3M11.7 7.5H20M4 16.5H12.3M17.7 16.5H20M6.3 7.5A2.7 2.7 0 0 1 11.7 7.5A2.7 2.7 0 0 1 6.3 7.5M12.3 16.5A2.7 2.7 0 0 1 17.7 16.5A2.7 2.7 0 0 1 12.3 16.5"
    readonly property string statistics: "M6 19.5V13M12 19.5V4.5M18 19.5V9"
    readonly property string stop: "M3.5 12A8.5 8.5 0 0 1 20.5 12A8.5 8.5 0 0 1 3.5 12M9.7 9.7H14.3V14.3H9.7ZM11.2 11.2H12.8V12.8H11.2Z"
    readonly property string undo: "M8.5 5L4.5 9L8.5 13M5 9H14.5A5 5 0 0 1 14.5 19H10"
}
