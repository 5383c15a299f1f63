import QtQuick
import QtQuick.Shapes
import Twenty48

Item {
    id: icon

    property color color: Theme.ink
    // One of Icons.
    required property string path

    implicitHeight: Theme.iconSize
    implicitWidth: Theme.iconSize
    // On a GPU, shapes have smooth edges only when multisampled; without one, they ignore clipping.
    layer.enabled: true
    layer.samples: 4

    Shape {
        anchors.fill: parent
        antialiasing: true

        ShapePath {
            capStyle: ShapePath.RoundCap
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin
            scale: Qt.size(icon.width / 24, icon.height / 24)
            strokeColor: icon.color
            strokeWidth: icon.width / 12

            PathSvg {
                path: icon.path
            }
        }
    }
}
