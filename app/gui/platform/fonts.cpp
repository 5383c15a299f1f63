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
    font.setFamilies((font.families().isEmpty() ? QStringList{font.family()} : font.families()) +
                     chinese);
    QGuiApplication::setFont(font);
}

std::future<void> readFontsAhead([[maybe_unused]] QObject& context)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return std::async(std::launch::async, [&context] {
        QFontDatabase::hasFamily({});
        // Each thread opens a font for itself, once for each size. These are the first screen's at
        // normal text size. One event each lets QML's loader be served in between.
        for (const auto& [size, isBold] : {std::pair{100, true},
                                           {32, true},
                                           {26, true},
                                           {15, true},
                                           {13, true},
                                           {15, false},
                                           {13, false},
                                           {12, false}}) {
            QMetaObject::invokeMethod(&context, [pixels = size, bold = isBold] {
                QFont font;
                font.setPixelSize(pixels);
                font.setBold(bold);
                QFontMetrics(font).horizontalAdvance(u"2048"_s);
            });
        }
    });
#else
    return {};
#endif
}

} // namespace twenty48
