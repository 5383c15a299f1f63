#include "app/gui/platform/fonts.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QGuiApplication>

#include <array>
#include <span>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

struct Face {
    int pixelSize;
    bool isBold;
    bool isNumerals = false;
};

/// At normal text size.
constexpr auto firstScreenFonts = std::to_array<Face>({{100, true},
                                                       {29, true, true},
                                                       {46, true, true},
                                                       {15, true},
                                                       {13, true},
                                                       {15, false},
                                                       {13, false},
                                                       {12, false}});

/// Each thread opens a font for itself, once for each size. Queueing one at a time lets QML's
/// loader be served in between.
[[maybe_unused]] void openInTurn(QObject& context, std::span<const Face> faces)
{
    if (faces.empty())
        return;
    QMetaObject::invokeMethod(
        &context,
        [&context, faces] {
            QFont font;
            font.setPixelSize(faces.front().pixelSize);
            font.setBold(faces.front().isBold);
            if (faces.front().isNumerals)
                font.setFamilies({u"Twenty48 Numerals"_s});
            QFontMetrics(font).horizontalAdvance(u"2048"_s);
            openInTurn(context, faces.subspan(1));
        },
        Qt::QueuedConnection);
}

} // namespace

void preferSimplifiedChineseGlyphs()
{
#if defined(Q_OS_WASM)
    const QStringList chinese;
#elif defined(Q_OS_ANDROID)
    // scripts/lib/fonts.py cuts them. They have only the game's own characters.
    for (const QString& weight : {u"regular"_s, u"bold"_s}) {
        if (QFontDatabase::addApplicationFont(u"assets:/fonts/%1.otf"_s.arg(weight)) < 0)
            qWarning("The game's own font cannot be read.");
    }
    const QStringList chinese{u"Twenty48"_s, u"Noto Sans CJK SC"_s};
#elif defined(Q_OS_DARWIN)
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

void addNumerals()
{
    static const int id =
        QFontDatabase::addApplicationFont(u":/qt/qml/Twenty48/board/numerals.otf"_s);
    if (id < 0)
        qWarning("The game's numerals cannot be read.");
}

void readFontsAhead([[maybe_unused]] std::optional<Job>& job, [[maybe_unused]] QObject& context)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    job.emplace().start([](Job::Run& /*run*/) { QFontDatabase::hasFamily({}); },
                        [&job, &context] {
                            addNumerals();
                            openInTurn(context, firstScreenFonts);
                            job.reset();
                        });
#endif
}

} // namespace twenty48
