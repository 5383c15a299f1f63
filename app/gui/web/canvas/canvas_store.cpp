#include "app/gui/web/canvas/canvas_store.h"

#include "app/base/browser_web.h"

#include <QTransform>

namespace twenty48 {

void CanvasStore::resize(const QSize& size, const QRegion& /*staticContents*/)
{
    const qreal ratio = window()->devicePixelRatio();
    // First, because WebAssembly never gives memory back.
    m_image = {};
    // A canvas has its bytes in this order.
    m_image = QImage(size * ratio, QImage::Format_RGBX8888);
    m_image.setDevicePixelRatio(ratio);
}

void CanvasStore::beginPaint(const QRegion& /*region*/)
{
    if (m_image.devicePixelRatio() != window()->devicePixelRatio())
        resize(window()->size(), {});
}

void CanvasStore::flush(QWindow* /*window*/, const QRegion& region, const QPoint& /*offset*/)
{
    if (region.isEmpty())
        return;
    const qreal ratio = m_image.devicePixelRatio();
    const QRect changed =
        QTransform::fromScale(ratio, ratio).mapRect(QRectF(region.boundingRect())).toAlignedRect();
    browser::call("drawPixels",
                  emscripten::typed_memory_view(m_image.sizeInBytes(), m_image.constBits()),
                  m_image.width(), changed.x(), changed.y(), changed.width(), changed.height());
}

} // namespace twenty48
