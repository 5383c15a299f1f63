#include "app/gui/fonts.h"

#include <QFont>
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

} // namespace twenty48
