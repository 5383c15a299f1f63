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

    /// In the format that Qt draws fastest.
    QImage m_image;
    /// The part that is shown. Qt may not paint a pixel that the window only partly covers.
    QSize m_wholePixels;
    std::vector<QRgb> m_band;
};

} // namespace twenty48
