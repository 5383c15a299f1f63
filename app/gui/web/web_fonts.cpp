#include "app/gui/web/web_fonts.h"

#include "app/base/browser_web.h"

#include <QFontDatabase>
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

void WebFonts::cover(const QString& text, QQuickWindow& window)
{
    const auto isMissing = [this](char32_t character) {
        return QChar::isLetter(character) && !m_basic.supportsCharacter(uint{character});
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
