import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Twenty48

// A whole percentage. The buttons are there because a finger cannot hit one step in a hundred.
RowLayout {
    id: control

    required property string name
    required property int value

    signal moved(value: int)

    spacing: Theme.tinyGap

    IconButton {
        autoRepeat: true
        objectName: control.objectName + ":less"
        path: Icons.minus
        text: qsTr("Less")

        onClicked: control.moved(Math.max(0, control.value - 1))
    }

    T.Slider {
        id: slider

        Accessible.name: control.name
        Layout.fillWidth: true
        focusPolicy: Qt.TabFocus
        implicitHeight: Theme.touchTarget
        objectName: control.objectName + ":slider"
        snapMode: T.Slider.SnapAlways
        stepSize: 1
        to: 100
        value: control.value

        background: Rectangle {
            color: Theme.line
            height: 3 * Theme.stroke
            radius: height / 2
            width: slider.width
            y: (slider.height - height) / 2

            Rectangle {
                color: Theme.accent
                height: parent.height
                radius: height / 2
                width: knob.x + knob.width / 2
            }
        }
        handle: Rectangle {
            id: knob

            color: Theme.accent
            height: Theme.iconSize
            radius: height / 2
            width: Theme.iconSize
            x: slider.visualPosition * (slider.width - width)
            y: (slider.height - height) / 2

            FocusRing {
                visible: slider.visualFocus
            }
        }

        onMoved: control.moved(Math.round(value))
    }

    IconButton {
        autoRepeat: true
        objectName: control.objectName + ":more"
        path: Icons.plus
        text: qsTr("More")

        onClicked: control.moved(Math.min(100, control.value + 1))
    }
}
