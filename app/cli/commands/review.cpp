#include "app/base/application.h"
#include "app/base/strings.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/cli/commands/long_run.h"
#include "app/cli/commands/reasons_json.h"
#include "app/coaching/networks.h"
#include "app/messages/reason_wording.h"
#include "app/messages/review_wording.h"
#include "app/messages/wording.h"
#include "app/storage/game_file.h"
#include "app/storage/review_cache.h"
#include "core/notation/position.h"
#include "core/review/parallel_grading.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QThread>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr Names<Grade, 5> gradeNames{{"best", "good", "inaccuracy", "mistake", "blunder"}};
constexpr Names<Cause, 3> causeNames{{"play", "luck", "both"}};

/// Incomplete if Ctrl+C stopped it.
Review reviewOf(const Journal& journal, const ReviewCache& cache)
{
    const Game& game = journal.game();
    Review review = cache.load(journal);
    if (review.isComplete())
        return review;
    LongRun longRun;
    const auto take = [&](const GradedMove& move) {
        review.set(move.number, move.review);
        if (longRun.isReportDue()) {
            longRun.report(
                Commands::tr("%1 of %2 moves.").arg(review.knownCount()).arg(review.moveCount()),
                static_cast<double>(review.knownCount()) / review.moveCount());
        }
    };
    gradeMoves(game, review.ungradedMoves(), Networks::builtIn(game.setup().variant()),
               QThread::idealThreadCount(), take, &LongRun::isInterrupted);
    if (review.isComplete())
        cache.save(journal, review);
    return review;
}

double rounded(double share)
{
    return std::round(share * 1e6) / 1e6;
}

QJsonArray toJson(const std::vector<int>& numbers)
{
    QJsonArray json;
    for (const int number : numbers)
        json << number;
    return json;
}

QJsonObject toJson(const Review& review, const Game& game)
{
    QJsonArray moves;
    for (int number = 1; number <= review.moveCount(); ++number) {
        const MoveReview move = review.move(number).value_or(MoveReview());
        moves << QJsonObject{
            {u"number"_s, number},
            {u"played"_s, toQString(directionNames.of(move.played))},
            {u"best"_s, toQString(directionNames.of(move.best))},
            {u"loss"_s, rounded(move.loss())},
            {u"grade"_s, toQString(gradeNames.of(move.grade()))},
            {u"trusted"_s, move.isTrusted()},
            {u"reasons"_s,
             codesOf(reasonsAgainst(move, game.turn(number).before, game.setup().rules))},
            {u"prospects"_s, rounded(review.prospectsAfter(number - 1).value_or(0))},
            {u"luck"_s, rounded(review.luckOf(number).value_or(0))}};
    }
    QJsonArray habits;
    for (const HabitCount& each : habitsOf(review))
        habits << toQString(habitNames.of(each.habit));
    QJsonArray turningPoints;
    for (const TurningPoint& point : turningPointsOf(review, game)) {
        turningPoints << QJsonObject{{u"from"_s, point.from},
                                     {u"to"_s, point.to},
                                     {u"reason"_s, toQString(reasonNames.of(point.reason))}};
    }
    const std::optional<Cause> cause = review.causeOfLoss();
    return {{u"accuracy"_s, rounded(review.accuracy())},
            {u"cause"_s, cause ? toQString(causeNames.of(*cause)) : QJsonValue()},
            {u"costliest"_s, toJson(review.costliestMoves())},
            {u"key_moments"_s, toJson(keyMomentsOf(review, game))},
            {u"turning_points"_s, turningPoints},
            {u"habits"_s, habits},
            {u"moves"_s, moves}};
}

QString toText(const Review& review, const Journal& journal)
{
    const Game& game = journal.game();
    QStringList lines{Wording::gameTitle(journal.summary()), ReviewWording::verdict(review)};
    if (review.moveCount() == 0)
        return lines.join(u'\n');
    if (const QString caveat = ReviewWording::caveat(review); !caveat.isEmpty())
        lines << caveat;
    const auto describe = [&](int number) {
        lines << ReviewWording::heading(number, review.move(number).value_or(MoveReview()))
              << ReviewWording::comment(review, game, number)
              << toQString(formatPosition(game.stateAfter(number - 1).board));
    };
    std::vector<TurningPoint> points = turningPointsOf(review, game);
    std::ranges::stable_partition(points, &TurningPoint::isMain);
    for (const TurningPoint& point : points) {
        lines << QString() << ReviewWording::sentence(point);
        describe(point.keyMove);
    }
    for (const auto [habit, count] : habitsOf(review)) {
        lines << QString() << Commands::tr("Habit: %1").arg(ReasonWording::title(habit))
              << ReviewWording::habitDetail({habit, count});
    }

    lines << QString();
    if (review.hasGrades())
        lines << Commands::tr("Accuracy: %1").arg(ReviewWording::accuracy(review));
    for (const Grade grade :
         {Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder})
        lines << Commands::tr("%1: %2")
                     .arg(ReviewWording::gradeTitle(grade))
                     .arg(review.count(grade));
    for (const int number : review.costliestMoves()) {
        if (std::ranges::count(points, number, &TurningPoint::keyMove) == 0) {
            lines << QString();
            describe(number);
        }
    }
    return lines.join(u'\n');
}

} // namespace

ExitCode Commands::review(CommandLine& commandLine)
{
    commandLine.addOperand(u"[FILE]"_s,
                           tr("A game file or replay. Without it, the game in progress."));
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;

    const Journal journal =
        commandLine.hasOperand()
            ? GameFile::read(commandLine.operand())
            : std::move(readGameInProgress(commandLine.profile().dataFolder()).game->journal());
    const Review review = reviewOf(journal, ReviewCache(commandLine.profile().dataFolder()));
    if (!review.isComplete()) {
        printError(
            tr("Stopped after %1 of %2 moves.").arg(review.knownCount()).arg(review.moveCount()));
        return Interrupted;
    }
    if (commandLine.isSet(u"json"_s))
        printJson(toJson(review, journal.game()));
    else
        printLine(toText(review, journal));
    return Success;
}

} // namespace twenty48
