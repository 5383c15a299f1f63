#include "app/gui/web/webgl.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace twenty48 {

void resetVertexAttributesEachFrame(QQuickWindow& window)
{
    QObject::connect(&window, &QQuickWindow::beforeRendering, &window, [] {
        // Every WebGL has this many, and Qt Quick uses fewer.
        constexpr GLuint attributeCount = 8;
        QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
        for (GLuint attribute = 0; attribute < attributeCount; ++attribute)
            gl->glDisableVertexAttribArray(attribute);
    });
}

} // namespace twenty48
