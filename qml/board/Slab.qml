import QtQuick
import Twenty48.Models

// The shape of the board, a cell or a tile, drawn in the way that is cheapest for the renderer.
Rectangle {
    id: slab

    required property color face
    readonly property bool hasGpu: GraphicsInfo.api !== GraphicsInfo.Software
    // The height of a lower edge in another colour.
    property int lip: 0
    property color lipColor: face

    color: hasGpu ? "transparent" : lip > 0 ? lipColor : face

    Rectangle {
        color: slab.face
        height: slab.height - slab.lip
        radius: slab.radius
        visible: !slab.hasGpu && slab.lip > 0
        width: slab.width
    }

    RoundedShape {
        color: slab.face
        height: slab.height
        lip: slab.lip
        lipColor: slab.lipColor
        radius: slab.radius
        visible: slab.hasGpu
        width: slab.width
    }
}
