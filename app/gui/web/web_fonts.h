#pragma once

#include <QQuickWindow>
#include <QRawFont>

namespace twenty48 {

/// A browser lends Qt no fonts. The two that come with the page have the game's own characters. A
/// large one with the rest of Chinese is downloaded when some text needs it, such as a file's name.
class WebFonts {
public:
    WebFonts();

    /// If the fonts lack any of the text's Chinese, gets the large one and redraws the window.
    void cover(const QString& text, QQuickWindow& window);

private:
    QRawFont m_basic;
    bool m_hasAskedForMore = false;
};

} // namespace twenty48
