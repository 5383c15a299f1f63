import QtQuick
import Twenty48.Models

// The shape of the board, a cell or a tile, drawn in the way that is cheapest for the renderer.
Rectangle {
    id: slab

    required property color face
    readonly property bool hasGpu: GraphicsInfo.api !== GraphicsInfo.Software
    // The height of a lower edge in another colour. Without a GPU, all of the slab has that colour,
    // and its user draws the face.
    property int lip: 0
    property color lipColor: face

    color: hasGpu ? "transparent" : lipColor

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
