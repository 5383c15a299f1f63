import QtQuick
import QtQuick.Layouts
import Twenty48

// Small, quiet text in a layout.
Label {
    Layout.fillWidth: true
    color: Theme.softInk
    font.pixelSize: Theme.captionSize
}
