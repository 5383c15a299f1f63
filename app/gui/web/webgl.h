#pragma once

class QQuickWindow;

namespace twenty48 {

/// Qt leaves vertex attributes enabled from one frame to the next. Once the buffer of such a one is
/// deleted, WebGL refuses every draw that does not replace it, and parts of the scene vanish.
void resetVertexAttributesEachFrame(QQuickWindow& window);

} // namespace twenty48
