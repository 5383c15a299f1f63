#include "app/gui/game/game_model.h"
#include "app/session/profile.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

namespace {

using Row = QMap<int, QVariant>;

/// What a view knows: it reads a row only when the model says that the row has changed.
class Mirror : public QObject {
public:
    explicit Mirror(const GameModel& model)
    {
        const auto read = [this, &model](int first, int last) {
            rows.resize(model.rowCount());
            for (int row = first; row <= last; ++row) {
                for (const int role : model.roleNames().keys())
                    rows[row][role] = model.data(model.index(row), role);
            }
        };
        read(0, model.rowCount() - 1);
        connect(&model, &GameModel::modelReset, this,
                [read, &model] { read(0, model.rowCount() - 1); });
        connect(&model, &GameModel::dataChanged, this,
                [read](const QModelIndex& first, const QModelIndex& last) {
                    read(first.row(), last.row());
                });
    }

    QList<Row> rows;
};

/// Every tile of `before` either stays put or arrives in one cell, and they add up to `after`.
void verifyMapping(const QList<Row>& rows, Board before, const Board& after, int maxArrivals)
{
    for (Cell cell = 0; cell < after.cellCount(); ++cell) {
        const Row& row = rows[cell];
        QCOMPARE(row[GameModel::ValueRole].toInt(), after[cell].value());
        const auto cells = row[GameModel::ArrivalCellsRole].value<QList<int>>();
        const auto values = row[GameModel::ArrivalValuesRole].value<QList<int>>();
        QCOMPARE(cells.size(), values.size());
        QVERIFY(cells.size() <= maxArrivals);
        if (row[GameModel::SpawnedRole].toBool() || after[cell].isEmpty()) {
            QVERIFY(cells.isEmpty());
            continue;
        }
        int sum = cells.isEmpty() ? std::exchange(before[cell], Tile()).value() : 0;
        for (qsizetype arrival = 0; arrival < cells.size(); ++arrival) {
            QCOMPARE(std::exchange(before[cells[arrival]], Tile()).value(), values[arrival]);
            sum += values[arrival];
        }
        QCOMPARE(sum, after[cell].value());
    }
    QCOMPARE(before.tileSum(), 0);
}

} // namespace

class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    void rolesAccountForEveryTile_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("rules");
        for (int size = 3; size <= Board::maxSide; ++size) {
            for (const char* rules : {"classic", "double", "chain"})
                QTest::addRow("%d %s", size, rules) << size << rules;
        }
    }

    void rolesAccountForEveryTile()
    {
        QFETCH(const int, size);
        QFETCH(const QString, rules);
        const QTemporaryDir dir;
        Profile profile(dir.path());
        profile.settings().setShape(Shape::square(size));
        profile.settings().setPreset(rules);
        Library library(profile);
        Session session(library, {GameRequest{.seed = 9}});
        GameModel model(session);
        const QAbstractItemModelTester tester(&model);
        const Mirror mirror(model);

        Random random(4, 0);
        while (model.moveCount() < 300 && model.state() == GameModel::Playing) {
            const Board before = session.game().board();
            model.move(static_cast<QmlDirection::Value>(random.below(4)));
            if (session.game().board() != before)
                verifyMapping(
                    mirror.rows, before, session.game().board(),
                    session.game().setup().rules.merging == Merging::Chain ? model.columns() : 2);
        }
        QVERIFY(model.moveCount() > 10);
    }

    void resetsOnlyWhenTheSizeChanges()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {GameRequest{.seed = 1}});
        GameModel model(session);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &GameModel::modelReset);
        const Mirror mirror(model);

        model.move(QmlDirection::Up);
        profile.settings().setPreset("chain");
        model.newGame();
        QCOMPARE(resets.size(), 0);
        verifyMapping(mirror.rows, Board(Shape::square(4)), session.game().board(), 0);

        profile.settings().setShape(Shape::square(5));
        QCOMPARE(resets.size(), 1);
        QCOMPARE(model.columns(), 5);
        verifyMapping(mirror.rows, Board(Shape::square(5)), session.game().board(), 0);
    }
};

TWENTY48_SUITE(GameModelTest)
#include "tst_game_model.moc"
