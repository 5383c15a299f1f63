#include "app/session/profile.h"
#include "app/session/session.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::test;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void appliesTheSettingAt2048_data()
    {
        QTest::addColumn<AfterWin>("afterWin");
        QTest::addColumn<Status>("status");
        QTest::newRow("ask") << AfterWin::Ask << Status::Won;
        QTest::newRow("continue") << AfterWin::Continue << Status::Playing;
        QTest::newRow("end") << AfterWin::End << Status::Ended;
    }

    void appliesTheSettingAt2048()
    {
        QFETCH(const AfterWin, afterWin);
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {GameRequest{.position = board(aboutToWin)}});
        profile.settings().setAfterWin(afterWin);
        session.play(Direction::Left);
        QTEST(session.game().status(), "status");
    }

    void theSettingAnswersAnOpenQuestionButUndoesNoAnswer()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {GameRequest{.position = board(aboutToWin)}});
        session.play(Direction::Left);
        profile.settings().setAfterWin(AfterWin::Continue);
        QCOMPARE(session.game().status(), Status::Playing);
        profile.settings().setAfterWin(AfterWin::End);
        session.play(Direction::Up);
        QCOMPARE(session.game().status(), Status::Playing);
    }

    void anUntouchedGameFollowsTheSettings()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        const Session session(library);
        profile.settings().setShape(Shape::square(5));
        profile.settings().setPreset("chain");
        QVERIFY(session.game().setup().variant() == (Variant{Shape::square(5), preset("chain")}));
    }

    void aGameUnderWayOutlivesAChangeOfRules()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {GameRequest{.seed = 1}});
        session.play(Direction::Up);
        const QString position = text(session.game().board());
        profile.settings().setShape(Shape::square(5));
        QCOMPARE(text(session.game().board()), position);
        QVERIFY(!session.matchesSettings());
        session.startNewGame();
        QCOMPARE(session.game().board().columns(), 5);
    }

    void reportsABlockedMove()
    {
        const QTemporaryDir dir;
        Profile profile(dir.path());
        Library library(profile);
        Session session(library, {GameRequest{.position = topRow("2,4,0,0")}});
        const QSignalSpy blocked(&session, &Session::blocked);
        const QSignalSpy moved(&session, &Session::moved);
        session.play(Direction::Left);
        QCOMPARE(blocked.size(), 1);
        QCOMPARE(moved.size(), 0);
    }
};

TWENTY48_SUITE(SessionTest)
#include "tst_session.moc"
