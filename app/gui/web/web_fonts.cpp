#include "app/gui/web/web_fonts.h"

#include "app/base/browser_web.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQuickItem>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

void layOutTextAgain(QQuickItem& item)
{
    if (item.inherits("QQuickText"))
        QMetaObject::invokeMethod(&item, "forceLayout");
    for (QQuickItem* child : item.childItems())
        layOutTextAgain(*child);
}

} // namespace

WebFonts::WebFonts()
{
    for (const QFileInfo& font : QDir(u"/fonts"_s).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    // scripts/lib/web_fonts.py names them.
    QFont font = QGuiApplication::font();
    font.setFamilies({u"Twenty48"_s, u"Twenty48 More"_s});
    QGuiApplication::setFont(font);
    m_basic = QRawFont::fromFont(font);
}

void WebFonts::cover(const QString& text, QQuickWindow& window)
{
    const auto isMissing = [this](char32_t character) {
        constexpr char32_t firstEastAsian = 0x2e80;
        return character >= firstEastAsian && !m_basic.supportsCharacter(uint{character});
    };
    if (m_hasAskedForMore || std::ranges::none_of(text.toUcs4(), isMissing))
        return;
    m_hasAskedForMore = true;
    browser::await(
        browser::download(u"more.otf"_s),
        [&window](const browser::val& bytes) {
            QFontDatabase::addApplicationFontFromData(QByteArray::fromEcmaUint8Array(bytes));
            layOutTextAgain(*window.contentItem());
        },
        [this](const QString& /*error*/) { m_hasAskedForMore = false; });
}

} // namespace twenty48
