import QtQuick
import Twenty48

// One line that shrinks rather than wraps, for where the height must not change.
Label {
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 9
    verticalAlignment: Text.AlignVCenter
    wrapMode: Text.NoWrap
}
