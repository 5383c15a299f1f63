// Renders every scene into a folder: screenshots FOLDER [PATTERN]. scripts/screenshots runs it.

#include "app/base/strings.h"
#include "tests/support/window/scenes.h"

#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

using namespace twenty48;
using namespace twenty48::test;

namespace {

struct Screen {
    QString name;
    QSize size;
    TextSize textSize = TextSize::Normal;
};

/// A page that scrolls gets a picture for each screenful.
bool saveScreenfuls(const OpenGame& open, const QString& path)
{
    const QList<QQuickItem*> items = open.frontItems();
    const auto found = std::ranges::find_if(items, [](const QQuickItem* item) {
        return item->inherits("QQuickFlickable") && item->property("interactive").toBool();
    });
    QQuickItem* scroller = found == items.end() ? nullptr : *found;
    if (scroller)
        scroller->setProperty("contentY", -scroller->property("topMargin").toReal());
    for (int part = 1;; ++part) {
        open.settle();
        if (!open.window()->grabWindow().save(
                path + (part > 1 ? QString("-%1").arg(part) : QString()) + ".png"))
            return false;
        if (!scroller)
            return true;
        const qreal top = scroller->property("contentY").toReal();
        const qreal last = scroller->property("contentHeight").toReal() - scroller->height();
        if (top >= last - 1)
            return true;
        scroller->setProperty("contentY", std::min(last, top + scroller->height()));
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QGuiApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(TWENTY48_VERSION);
    const QDir folder(QCoreApplication::arguments().value(1));
    const QRegularExpression wanted(QCoreApplication::arguments().value(2));
    const std::vector<Screen> screens{{"portrait", {390, 844}},
                                      {"short", {360, 640}},
                                      {"landscape", {844, 390}},
                                      {"desktop", {1280, 800}},
                                      {"smallest", {320, 480}},
                                      {"large-text", {360, 640}, TextSize::Largest},
                                      {"large-text-landscape", {800, 360}, TextSize::Largest}};
    for (const QString& scene : sceneNames()) {
        for (const Screen& screen : screens) {
            std::unique_ptr<OpenGame> open;
            for (const Theme theme : {Theme::Light, Theme::Dark}) {
                for (const QString language : {"en", "zh"}) {
                    const QString name =
                        QStringList{screen.name, toQString(themeNames.of(theme)), language, scene}
                            .join(u'_');
                    if (!name.contains(wanted))
                        continue;
                    if (!open)
                        open = openScene(scene, screen.size, screen.textSize);
                    open->settings().setTheme(theme);
                    switchLanguage(*open, language);
                    if (!saveScreenfuls(*open, folder.filePath(name)))
                        qFatal("%s could not be written", qPrintable(folder.filePath(name)));
                }
            }
        }
    }
}
