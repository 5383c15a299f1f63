#include "tests/support/suite.h"
#include "tests/support/window/scenes.h"

#include <QFontMetricsF>
#include <QRegularExpression>

using namespace twenty48;
using namespace twenty48::test;

namespace {

QString textOf(const QQuickItem* item)
{
    return item->inherits("QQuickText") ? item->property("text").toString() : QString();
}

/// Where the letters are, without the font's spare room above the first line and below the last.
QRectF inkOf(const QQuickItem* label)
{
    const QRectF lines = label->boundingRect();
    const qreal lineHeight = lines.height() / label->property("lineCount").toInt();
    const qreal spare = (lineHeight - label->property("font").value<QFont>().pixelSize()) / 2;
    return label->mapRectToScene(lines.adjusted(0.5, spare + 0.5, -0.5, -spare - 0.5));
}

QString brokenWord(const QQuickItem* label)
{
    static const QRegularExpression words("[A-Za-z0-9]+");
    const QFontMetricsF metrics(label->property("font").value<QFont>());
    for (const QRegularExpressionMatch& word : words.globalMatch(textOf(label))) {
        if (metrics.horizontalAdvance(word.captured()) > label->width() + 1)
            return word.captured();
    }
    return {};
}

/// Whether `rect` is inside the window and all that frames the item, or can be scrolled there.
bool isFramed(QQuickItem* item, QRectF rect)
{
    for (QQuickItem* frame = item->parentItem(); frame; frame = frame->parentItem()) {
        const QRectF room = OpenGame::rectOf(frame);
        if (frame->inherits("QQuickFlickable") && frame->property("interactive").toBool()) {
            if (room.height() < 48)
                return false;
            rect = {rect.left(), room.top(), rect.width(), room.height()};
        }
        const bool frames = frame->clip() || !frame->parentItem() ||
                            frame->inherits("QQuickRectangle") || frame->inherits("QQuickControl");
        if (frames && !room.adjusted(-0.5, -0.5, 0.5, 0.5).contains(rect))
            return false;
    }
    return true;
}

QRectF shownPart(QQuickItem* item, QRectF rect)
{
    const QQuickItem* scroller = OpenGame::scrollerOf(item);
    return scroller && scroller->clip() ? rect & OpenGame::rectOf(scroller) : rect;
}

QStringList faultsOf(const OpenGame& open)
{
    QStringList faults;
    QList<QRectF> inked;
    for (QQuickItem* item : open.frontItems()) {
        if (item->inherits("QQuickAbstractButton")) {
            if (std::min(item->width(), item->height()) < 48)
                faults << "too small to touch: " + item->objectName();
            if (!isFramed(item, OpenGame::rectOf(item)))
                faults << "out of reach: " + item->objectName();
        }
        const QString text = textOf(item);
        if (text.isEmpty())
            continue;
        const QRectF ink = inkOf(item);
        if (item->property("truncated").toBool())
            faults << "elided: " + text;
        if (!OpenGame::rectOf(item).adjusted(-1, -1, 1, 1).contains(ink) || !isFramed(item, ink))
            faults << "clipped: " + text;
        if (const QString word = brokenWord(item); !word.isEmpty())
            faults << "broken across lines: " + word;
        const QRectF shown = shownPart(item, ink);
        if (std::ranges::any_of(inked, [&shown](QRectF other) { return other.intersects(shown); }))
            faults << "over other text: " + text;
        inked << shown;
    }
    return faults;
}

} // namespace

class ClippingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWordCanBeRead_data() { addSceneRows(); }

    void everyWordCanBeRead()
    {
        QFETCH(const QString, scene);
        // A page that opens with large text is laid out in another order than one that grows.
        QStringList faults = faultsOf(*openScene(scene, {360, 640}, TextSize::Largest));
        const auto open = openScene(scene, {320, 480});
        const std::array screens{std::pair(QSize(320, 480), TextSize::Normal),
                                 std::pair(QSize(640, 320), TextSize::Normal),
                                 std::pair(QSize(360, 640), TextSize::Large),
                                 std::pair(QSize(360, 640), TextSize::Largest),
                                 std::pair(QSize(800, 360), TextSize::Largest)};
        // Without time for all, each scene takes its turn at one.
        const auto turn = static_cast<std::size_t>(sceneNames().indexOf(scene)) % screens.size();
        for (const auto& [size, textSize] : isThorough() ? std::span(screens).first(screens.size())
                                                         : std::span(screens).subspan(turn, 1)) {
            open->settings().setTextSize(textSize);
            for (const QString language : {"en", "zh"}) {
                switchLanguage(*open, language);
                open->resize(size);
                for (const QString& fault : faultsOf(*open))
                    faults << QString("%1×%2 at %3%, %4")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(textSizeNames.of(textSize).data(), fault);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theCheckSeesTextThatDoesNotFit()
    {
        const auto open = openScene("first-game", {320, 480});
        open->item("variant")->setProperty("text", QString(40, u'W'));
        open->item("tip")->setX(200);
        const QString faults = faultsOf(*open).join(u'\n');
        QVERIFY2(faults.contains("broken across lines: WW") && faults.contains("clipped: Join"),
                 qPrintable(faults));
    }

    void textFollowsTheSystemUpToTwiceItsSize()
    {
        const auto open = openScene("first-game", {360, 640}, TextSize::System);
        const auto size = [&open] {
            return open->item("variant")->property("font").value<QFont>().pixelSize();
        };
        const int usual = size();
        open->device()->setProperty("textScale", 3);
        QCOMPARE(size(), 2 * usual);
        open->choose("settings");
        open->click("textSize:100");
        open->click("back");
        QCOMPARE(size(), usual);
    }
};

TWENTY48_SUITE(ClippingTest)
#include "tst_clipping.moc"
