import QtQuick
import QtQuick.Templates as T
import Twenty48

T.ScrollBar {
    id: bar

    Accessible.name: qsTr("Scroll bar")
    implicitWidth: Theme.gap
    minimumSize: 0.08
    padding: Theme.tinyGap
    visible: size < 1

    contentItem: Rectangle {
        color: bar.active ? Theme.softInk : Theme.cellFill
        radius: width / 2
    }
}
