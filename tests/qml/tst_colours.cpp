#include "tests/support/suite.h"
#include "tests/support/window/colour.h"
#include "tests/support/window/scenes.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

constexpr double leastContrast = 4.5;

qreal opacityOf(const QQuickItem* item)
{
    return item ? item->opacity() * opacityOf(item->parentItem()) : 1;
}

/// Compares each text's colour with the pixels that are really drawn behind it.
QString faintTexts(const OpenGame& open)
{
    QList<QQuickItem*> labels = open.frontItems();
    labels.removeIf([](const QQuickItem* item) {
        return !item->inherits("QQuickText") || item->property("text").toString().isEmpty();
    });
    for (QQuickItem* label : std::as_const(labels))
        label->setOpacity(0);
    const QImage behind = open.window()->grabWindow();
    for (QQuickItem* label : std::as_const(labels))
        label->setOpacity(1);

    QStringList faint;
    for (const QQuickItem* label : std::as_const(labels)) {
        const QRect rect = label->mapRectToScene(label->boundingRect()).toRect();
        const auto colour = label->property("color").value<QColor>();
        double lowest = colour.alpha() == 255 && opacityOf(label) == 1 ? 21 : 0;
        for (int x = rect.left(); x <= rect.right(); x += 4)
            lowest = std::min(lowest, contrast(colour, behind.pixelColor(x, rect.center().y())));
        if (lowest < leastContrast)
            faint << QString("%1:1 %2").arg(lowest).arg(label->property("text").toString());
    }
    return faint.join("; ");
}

/// The colours on screen, by exponent: an empty cell's, then each tile's.
QList<QColor> tileColours(const OpenGame& open)
{
    const QImage frame = open.window()->grabWindow();
    const QList<QQuickItem*> cells = open.items("cell");
    QList<QColor> colours;
    for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent) {
        const QRect rect =
            OpenGame::rectOf(exponent ? cells.at(exponent - 1) : cells.last()).toRect();
        colours << frame.pixelColor(rect.center().x(), rect.top() + rect.height() / 8);
    }
    return colours;
}

} // namespace

class ColoursTest : public QObject {
    Q_OBJECT

private slots:
    void theMeasuresGiveKnownValues()
    {
        QCOMPARE(qRound(100 * contrast(Qt::white, QColor(0x76, 0x76, 0x76))), 454);
        QCOMPARE(qRound(distance(Qt::white, Qt::black, Vision::Protanopia)), 100);
        const QColor red(0xc8, 0x50, 0x3c);
        const QColor green(0x6e, 0x8c, 0x37);
        QVERIFY(distance(red, green, Vision::Full) > 60);
        QVERIFY(distance(red, green, Vision::Deuteranopia) < 10);
    }

    void allTextStandsOutFromWhatIsBehindIt_data() { addSceneRows(); }

    void allTextStandsOutFromWhatIsBehindIt()
    {
        QFETCH(const QString, scene);
        // Tall enough for every page to show whole.
        const auto open = openScene(scene, {560, 3200});
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            open->settings().setTheme(theme);
            QCOMPARE(faintTexts(*open), QString());
        }
    }

    void soDoesTheTextOfAPressedButton()
    {
        const auto open = openScene("custom-rules", {560, 2000});
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            open->settings().setTheme(theme);
            for (QQuickItem* item : open->items()) {
                if (item->inherits("QQuickAbstractButton"))
                    item->setProperty("down", true);
            }
            QCOMPARE(faintTexts(*open), QString());
        }
    }

    void aButtonShowsThatThePointerIsOverIt()
    {
        const auto open = openScene("game-over", {480, 700});
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            open->settings().setTheme(theme);
            for (const char* name : {"menu", "review", "playAgain"}) {
                const QPoint edge =
                    OpenGame::rectOf(open->item(name)).topLeft().toPoint() + QPoint(8, 24);
                const auto colourWithPointerAt = [&](QPoint place) {
                    QTest::mouseMove(open->window(), place);
                    open->settle();
                    return open->window()->grabWindow().pixelColor(edge);
                };
                QVERIFY2(distance(colourWithPointerAt({1, 1}), colourWithPointerAt(edge),
                                  Vision::Full) >= 3,
                         name);
            }
        }
    }

    // Its golds are close by design, and the digits tell them apart.
    void neighbouringCreamTilesDiffer()
    {
        const auto open = openScene("cream-tiles", {480, 700});
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            open->settings().setTheme(theme);
            const QList<QColor> colours = tileColours(*open);
            for (int high = 1; high < colours.size(); ++high)
                QVERIFY2(distance(colours[high - 1], colours[high], Vision::Full) >= 10,
                         qPrintable(QString::number(high)));
        }
    }

    void tilesDifferAtAGlance()
    {
        const auto open = openScene("every-tile", {480, 700});
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            open->settings().setTheme(theme);
            const QList<QColor> colours = tileColours(*open);
            for (int high = 1; high < colours.size(); ++high) {
                for (int low = 0; low < high; ++low) {
                    const auto apart = [&](Vision vision) {
                        return distance(colours[low], colours[high], vision);
                    };
                    const QByteArray pair = qPrintable(QString("2^%1, 2^%2").arg(low).arg(high));
                    QVERIFY2(apart(Vision::Full) >= 12, pair);
                    if (low == 0 || low == high - 1) {
                        QVERIFY2(std::min({apart(Vision::Full), apart(Vision::Protanopia),
                                           apart(Vision::Deuteranopia)}) >= 15,
                                 pair);
                    }
                }
            }
        }
    }
};

TWENTY48_SUITE(ColoursTest)
#include "tst_colours.moc"
