#include "app/base/application.h"
#include "app/base/strings.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/cli/terminal/board_text.h"
#include "app/storage/game_file.h"
#include "core/notation/position.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

QJsonObject toJson(const Journal& journal, const std::optional<Peak>& best)
{
    const Game& game = journal.game();
    const Timeline& timeline = journal.timeline();
    QJsonObject splits;
    for (const Split& split : timeline.splits())
        splits.insert(QString::number(split.tile.value()), qint64{split.ms});
    QJsonObject json{
        {u"size"_s, game.board().columns()},
        {u"rows"_s, game.board().rows()},
        {u"columns"_s, game.board().columns()},
        {u"milliseconds"_s, timeline.isKnown() ? qint64{timeline.playedMs()} : QJsonValue()},
        {u"splits"_s, splits},
        {u"rules"_s, toQString(rulesName(game.setup().rules))},
        {u"position"_s, toQString(formatPosition(game.board()))},
        {u"score"_s, qint64{game.score()}},
        {u"moves"_s, game.moveCount()},
        {u"over"_s, game.isOver()},
        {u"won"_s, game.hasWon()},
        {u"assisted"_s, game.isAssisted()}};
    if (best) {
        json.insert(u"best_score"_s, qint64{best->score});
        json.insert(u"best_tile"_s, best->tile.value());
    }
    return json;
}

} // namespace

ExitCode Commands::show(CommandLine& commandLine)
{
    commandLine.addOperand(u"[FILE]"_s,
                           tr("A game file or replay. Without it, the game in progress."));
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;

    const auto print = [&commandLine](const Journal& journal, const std::optional<Peak>& best) {
        if (commandLine.isSet(u"json"_s))
            printJson(toJson(journal, best));
        else
            printStyled(BoardText::report(journal, best));
    };
    if (!commandLine.operand().isEmpty()) {
        print(GameFile::read(commandLine.operand()), std::nullopt);
        return Success;
    }

    const auto [game, scan] = readGameInProgress(commandLine.profile().dataFolder());
    const GameSummary summary = game->summary();
    Bests bests = scan.records.bests(summary.variant());
    bests.include(summary);
    print(game->journal(), bests.unassisted);
    return Success;
}

} // namespace twenty48
