#pragma once

#include <QImage>
#include <qpa/qplatformbackingstore.h>

namespace twenty48 {

/// The window's pixels. Only those that have changed go to the page.
class CanvasStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice* paintDevice() override { return &m_image; }
    QImage toImage() const override { return m_image; }
    void resize(const QSize& size, const QRegion& staticContents) override;
    void beginPaint(const QRegion& region) override;
    void flush(QWindow* window, const QRegion& region, const QPoint& offset) override;

private:
    void copyToPage(const QRect& area);

    QImage m_image;
    std::vector<QRgb> m_band;
};

} // namespace twenty48
