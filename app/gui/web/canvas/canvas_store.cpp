#include "app/gui/web/canvas/canvas_store.h"

#include "app/base/browser_web.h"

#include <QTransform>
#include <QtEndian>
#include <QtMath>

namespace twenty48 {
namespace {

/// Into the order of a canvas, two pixels at a time. Returns the end of what it has written.
QRgb* swapRedAndBlue(const QRgb* pixels, int count, QRgb* into)
{
    const auto swapped = []<typename Word>(Word word) {
        const Word blue = static_cast<Word>(0x000000ff'000000ff);
        const Word difference = (word ^ word >> 16) & blue;
        return word ^ (difference | difference << 16);
    };
    for (const QRgb* pairsEnd = pixels + (count & ~1); pixels != pairsEnd; pixels += 2, into += 2)
        qToUnaligned(swapped(qFromUnaligned<quint64>(pixels)), into);
    if (count % 2 != 0)
        *into++ = swapped(*pixels);
    return into;
}

} // namespace

void CanvasStore::resize(const QSize& size, const QRegion& /*staticContents*/)
{
    const qreal ratio = window()->devicePixelRatio();
    // First, because WebAssembly never gives memory back.
    m_image = {};
    // Rounded up, or at a ratio such as 2.625 Qt would take it for a pixel less and miss a resize.
    m_image =
        QImage(qCeil(size.width() * ratio), qCeil(size.height() * ratio), QImage::Format_RGB32);
    m_wholePixels = {qFloor(size.width() * ratio), qFloor(size.height() * ratio)};
    m_image.setDevicePixelRatio(ratio);
}

void CanvasStore::beginPaint(const QRegion& /*region*/)
{
    if (m_image.devicePixelRatio() != window()->devicePixelRatio())
        resize(window()->size(), {});
}

void CanvasStore::flush(QWindow* /*window*/, const QRegion& region, const QPoint& /*offset*/)
{
    browser::call("sizeCanvas", m_wholePixels.width(), m_wholePixels.height());
    // The rectangles come from the top down. Those that touch go together, which spares calls.
    QRect group;
    for (const QRect& part : region) {
        if (part.top() > group.bottom() + 1)
            copyToPage(std::exchange(group, {}));
        group |= part;
    }
    copyToPage(group);
}

void CanvasStore::copyToPage(const QRect& area)
{
    const qreal ratio = m_image.devicePixelRatio();
    const QRect changed =
        QTransform::fromScale(ratio, ratio).mapRect(QRectF(area)).toAlignedRect() & m_image.rect();
    if (changed.isEmpty())
        return;

    // In bands, which stay in the processor's cache.
    constexpr int bandPixels = 1 << 17;
    const int bandHeight = std::max(1, bandPixels / changed.width());
    m_band.resize(static_cast<std::size_t>(bandHeight) * changed.width());
    for (int top = changed.top(); top <= changed.bottom(); top += bandHeight) {
        QRgb* end = m_band.data();
        for (int y = top; y < std::min(top + bandHeight, changed.bottom() + 1); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(m_image.constScanLine(y));
            end = swapRedAndBlue(line + changed.left(), changed.width(), end);
        }
        browser::call("drawPixels",
                      emscripten::typed_memory_view(end - m_band.data(), m_band.data()),
                      changed.width(), changed.left(), top);
    }
}

} // namespace twenty48
