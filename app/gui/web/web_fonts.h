#pragma once

#include <QQuickWindow>
#include <QRawFont>

namespace twenty48 {

/// The two fonts that come with the page have the game's own characters. A large one with the
/// rest of Chinese is downloaded when some text needs it, such as a file's name.
class WebFonts {
public:
    /// If the fonts lack any of the text's letters, gets the large one and redraws the window.
    void cover(const QString& text, QQuickWindow& window);

private:
    QRawFont m_basic = QRawFont::fromFont(QFont());
    bool m_hasAskedForMore = false;
};

} // namespace twenty48
