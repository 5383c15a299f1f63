#include "app/gui/platform/fonts.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace twenty48 {

void preferSimplifiedChineseGlyphs()
{
#if defined(Q_OS_DARWIN)
    const QStringList chinese{u"PingFang SC"_s};
#elif defined(Q_OS_WIN)
    const QStringList chinese{u"Microsoft YaHei UI"_s};
#else
    // Many desktops name no font of their own, and the first of these then draws English too.
    const QStringList chinese{u"Noto Sans"_s, u"Noto Sans CJK SC"_s, u"Source Han Sans SC"_s};
#endif
    QFont font = QGuiApplication::font();
    font.setFamilies(QStringList{font.family()} + chinese);
    QGuiApplication::setFont(font);
}

std::future<void> readFontsAhead([[maybe_unused]] QObject& context)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    // Each thread opens a font for itself.
    const auto openFonts = [font = QGuiApplication::font()]() mutable {
        for (const bool isBold : {true, false}) {
            font.setBold(isBold);
            QFontMetrics(font).horizontalAdvance(u"2048"_s);
        }
    };
    return std::async(std::launch::async, [&context, openFonts] {
        QFontDatabase::hasFamily({});
        QMetaObject::invokeMethod(&context, openFonts);
    });
#else
    return {};
#endif
}

} // namespace twenty48
