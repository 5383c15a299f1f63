#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/long_run.h"
#include "app/cli/commands/match.h"
#include "app/messages/wording.h"
#include "app/options/game_options.h"

#include <QJsonObject>

#include <bit>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

Tile goalOf(const CommandLine& commandLine)
{
    if (!commandLine.isSet(u"until"_s))
        return {};
    const quint64 number = commandLine.number(u"until"_s, 4, 1 << Tile::maxExponent);
    if (!std::has_single_bit(number))
        commandLine.reject(Commands::tr("--until takes a tile, such as 128, not %1.").arg(number));
    return Tile::fromExponent(std::countr_zero(number));
}

QJsonObject toJson(const MatchResult& result, Tile goal)
{
    QJsonObject reached;
    for (const auto& [tile, share] : result.reached.asKeyValueRange())
        reached.insert(QString::number(tile), share);
    QJsonObject json{{u"games"_s, result.games},
                     {u"mean_score"_s, result.meanScore},
                     {u"standard_error"_s, result.standardError},
                     {u"mean_moves"_s, result.meanMoves},
                     {u"unfinished"_s, result.unfinished},
                     {u"reached"_s, reached},
                     {u"cpu_ms_per_move"_s, result.cpuMsPerMove}};
    if (!goal.isEmpty())
        json.insert(u"succeeded"_s, result.succeeded);
    return json;
}

QString toText(const MatchResult& result, Tile goal)
{
    QStringList lines{
        Commands::tr("Games: %1").arg(result.games),
        Commands::tr("Mean score: %1 ± %2")
            .arg(result.meanScore, 0, 'f', 0)
            .arg(result.standardError, 0, 'f', 0),
        Commands::tr("Processor time a move: %1 ms").arg(result.cpuMsPerMove, 0, 'f', 4)};
    if (!goal.isEmpty())
        lines << Commands::tr("Made %1: %2%")
                     .arg(goal.value())
                     .arg(100 * result.succeeded, 0, 'f', 1);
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
    GameOptions::addSizeOption(commandLine);
    commandLine.addOption(u"position"_s, tr("Start every game from P, such as 2,0,2/0,4,0/0,0,8."),
                          u"P"_s);
    commandLine.addOption(u"until"_s, tr("End a game as soon as a move makes this tile."),
                          u"TILE"_s);
    addRulesOption(commandLine);
    addCoachOptions(commandLine);
    addSeedAndThreadsOptions(commandLine);
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;

    const std::optional<Shape> size = GameOptions::readSize(commandLine);
    const std::optional<Board> start = GameOptions::readStart(commandLine);
    MatchPlan plan{.game = {.variant = Variant{start ? start->shape() : size.value_or(Shape()),
                                               rules(commandLine)},
                            .budget = budgetOf(level(commandLine).value_or(Level::Fast)),
                            .start = start,
                            .goal = goalOf(commandLine)},
                   .games = static_cast<int>(commandLine.numberOr(10, u"games"_s, 1, 1'000'000)),
                   .seed = seed(commandLine),
                   .threads = threads(commandLine)};
    plan.network = network(commandLine, plan.game.variant);

    LongRun longRun;
    Match match(plan);
    while (!match.waitUntilOver(50ms) && !LongRun::isInterrupted) {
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
        printJson(toJson(result, plan.game.goal));
    else if (result.games > 0)
        printLine(Wording::variantTitle(plan.game.variant) + u'\n' +
                  toText(result, plan.game.goal));
    return result.games < plan.games ? Interrupted : Success;
}

} // namespace twenty48
