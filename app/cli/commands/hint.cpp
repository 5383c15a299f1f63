#include "app/base/application.h"
#include "app/base/strings.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/game_on_disk.h"
#include "app/cli/commands/reasons_json.h"
#include "app/messages/hint_wording.h"
#include "app/options/game_options.h"
#include "app/session/session.h"
#include "core/coach/coach.h"
#include "core/notation/ledger_lines.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr Names<Judgement, 3> judgementNames{{"sound", "unsure", "lost"}};

QJsonObject byDirection(const auto& figures, double scale)
{
    QJsonObject json;
    for (const Direction direction : allDirections) {
        if (const auto figure = figures.at(static_cast<std::size_t>(direction)))
            json.insert(toQString(directionNames.of(direction)), scale * *figure);
    }
    return json;
}

QJsonObject toJson(const Hint& hint, const Board& board, const Rules& rules)
{
    const Advice& advice = hint.advice;
    QJsonArray merits;
    for (const Merit& merit : hint.merits)
        merits << toQString(meritNames.of(merit.avoids));
    QJsonObject reasons;
    for (const Direction direction : allDirections) {
        if (advice.valueOf(direction))
            reasons.insert(toQString(directionNames.of(direction)),
                           codesOf(reasonsAgainst(direction, advice, board, rules)));
    }
    QJsonObject json{
        {u"best"_s, advice.best ? toQString(directionNames.of(*advice.best)) : QJsonValue()},
        {u"values"_s, byDirection(advice.values, 4096.0 / fullValue)},
        {u"reasons"_s, reasons},
        {u"merits"_s, merits}};
    if (advice.best)
        json.insert(u"judgement"_s, toQString(judgementNames.of(advice.judgement)));
    if (advice.isSolvedWhole)
        json.insert(u"exact"_s, true);
    if (advice.solution) {
        json.insert(u"target"_s, advice.solution->target.value());
        json.insert(u"chances"_s, byDirection(advice.solution->chances, 1));
    }
    return json;
}

/// Marks every unfinished game that stands on this board.
void noteAdvice(Profile& profile, const Board& advised)
{
    const DataFolder& folder = profile.dataFolder();
    const Archive archive = scanFolder(folder).archive;
    std::vector<std::string> lines;
    for (const LedgerEntry& entry : archive.ledger.entriesForAdvice(archive.games, advised))
        lines.push_back(formatLedgerEntry(entry));
    if (lines.empty())
        return;
    try {
        // The ledger needs no lock, and a game that is open elsewhere reads it before its next
        // move.
        folder.addLines(List::Ledger, lines);
        Library library(profile);
        Session session(library, {.scansLater = true});
        if (session.standsOn(advised))
            session.noteAdvice(advised);
    } catch (const OpenElsewhere&) {
        return;
    } catch (const CommandError& error) {
        printError(error.message());
    }
}

} // namespace

ExitCode Commands::hint(CommandLine& commandLine)
{
    commandLine.addOperand(u"[POSITION]"_s,
                           tr("Such as 2,0,2/0,4,0/0,0,8. Without it, the game in "
                              "progress. A game in that position then counts as assisted."));
    addRulesOption(commandLine);
    addCoachOptions(commandLine);
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;
    const std::optional<Level> chosenLevel = level(commandLine);
    Budget budget = chosenLevel ? budgetOf(*chosenLevel) : hintBudget;
    budget.comparesAll = true;

    Rules chosenRules = rules(commandLine);
    Board board;
    if (commandLine.hasOperand()) {
        board = GameOptions::readAnyPosition(commandLine.operand());
    } else {
        const auto saved = readGameInProgress(commandLine.profile().dataFolder()).game;
        board = saved->journal().game().board();
        if (!commandLine.isSet(u"rules"_s))
            chosenRules = saved->journal().game().setup().rules;
    }

    const Variant variant{board.shape(), chosenRules};
    Coach coach(variant, network(commandLine, variant));
    const Advice advice = coach.makeExact(coach.advise(board, budget), board);
    if (advice.best)
        noteAdvice(commandLine.profile(), board);
    const Hint hint = explain(advice, board, chosenRules);
    if (commandLine.isSet(u"json"_s)) {
        printJson(toJson(hint, board, chosenRules));
        return Success;
    }
    printLine(HintWording::summary(hint));
    if (advice.best)
        printLine(HintWording::ranking(advice).join(u'\n'));
    return Success;
}

} // namespace twenty48
