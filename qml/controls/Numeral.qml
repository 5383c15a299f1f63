import QtQuick
import Twenty48

// A number in the game's own figures.
Label {
    font.bold: true
    font.family: Theme.numerals
    verticalAlignment: Text.AlignVCenter
    wrapMode: Text.NoWrap
}
