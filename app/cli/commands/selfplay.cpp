#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/long_run.h"
#include "app/cli/commands/match.h"
#include "app/messages/wording.h"

#include <QJsonObject>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QJsonObject toJson(const MatchResult& result)
{
    QJsonObject reached;
    for (const auto& [tile, share] : result.reached.asKeyValueRange())
        reached.insert(QString::number(tile), share);
    return {{u"games"_s, result.games},
            {u"mean_score"_s, result.meanScore},
            {u"standard_error"_s, result.standardError},
            {u"mean_moves"_s, result.meanMoves},
            {u"unfinished"_s, result.unfinished},
            {u"reached"_s, reached},
            {u"cpu_ms_per_move"_s, result.cpuMsPerMove}};
}

QString toText(const MatchResult& result)
{
    QStringList lines{
        Commands::tr("Games: %1").arg(result.games),
        Commands::tr("Mean score: %1 ± %2")
            .arg(result.meanScore, 0, 'f', 0)
            .arg(result.standardError, 0, 'f', 0),
        Commands::tr("Processor time a move: %1 ms").arg(result.cpuMsPerMove, 0, 'f', 4)};
    if (result.unfinished > 0)
        lines << Commands::tr("Stopped at a million moves: %1").arg(result.unfinished);
    for (const auto& [tile, share] : result.reached.asKeyValueRange()) {
        // Of the tiles that every game reached, only the largest is news.
        if (result.reached.value(2 * tile) < 1)
            lines << Commands::tr("Reached %1: %2%").arg(tile).arg(100 * share, 0, 'f', 1);
    }
    return lines.join(u'\n');
}

} // namespace

ExitCode Commands::selfPlay(CommandLine& commandLine)
{
    commandLine.setDescription(tr("Has the coach play games, at the fast level unless told "
                                  "otherwise, and sums them up.\nNothing is saved."));
    commandLine.addOption(u"games"_s, tr("How many games to play (default 10)."), u"N"_s);
    commandLine.addOption(u"size"_s, tr("Play on an N×N board, from 3 to 8."), u"N"_s);
    addRulesOption(commandLine);
    addCoachOptions(commandLine);
    addSeedAndThreadsOptions(commandLine);
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;

    MatchPlan plan{.variant = {static_cast<int>(commandLine.numberOr(
                                   Board::defaultSize, u"size"_s, Board::minSize, Board::maxSize)),
                               rules(commandLine)},
                   .budget = budgetOf(level(commandLine).value_or(Level::Fast)),
                   .games = static_cast<int>(commandLine.numberOr(10, u"games"_s, 1, 1'000'000)),
                   .seed = seed(commandLine),
                   .threads = threads(commandLine)};
    plan.network = network(commandLine, plan.variant);

    LongRun longRun;
    Match match(plan);
    while (!match.waitUntilOver(50ms) && !LongRun::isInterrupted()) {
        if (!longRun.isReportDue())
            continue;
        const int games = match.gamesPlayed();
        longRun.report(
            tr("%1 of %2 games, %3 moves.").arg(games).arg(plan.games).arg(match.movesPlayed()),
            static_cast<double>(games) / plan.games);
    }
    const MatchResult result = match.finish();
    longRun.clearReport();
    if (result.games < plan.games)
        printError(tr("Stopped after %1 of %2 games.").arg(result.games).arg(plan.games));
    if (result.games > 0 && commandLine.isSet(u"json"_s))
        printJson(toJson(result));
    else if (result.games > 0)
        printLine(Wording::variantTitle(plan.variant) + u'\n' + toText(result));
    return result.games < plan.games ? Interrupted : Success;
}

} // namespace twenty48
