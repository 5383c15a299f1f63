#include "core/notation/summary_lines.h"

#include "core/notation/checksum.h"
#include "core/notation/fields.h"

#include <limits>

namespace twenty48 {
namespace {

template <typename Fields, typename Summary> void describeSummary(Fields& fields, Summary& game)
{
    fields.field("game", game.name);
    fields.field("bytes", game.journalSize, 0, latestMs);
    fields.field("started", game.startedMs, 0, latestMs);
    fields.field("played", game.playedMs, 0, latestMs);
    describeRules(fields, game.rules);
    fields.field("position", game.board);
    fields.field("score", game.score, 0, latestMs);
    fields.field("moves", game.moves, 0, std::numeric_limits<int>::max());
    fields.field("status", game.status, statusNames);
    fields.field("own-score", game.unassistedPeak.score, 0, latestMs);
    fields.field("own-tile", game.unassistedPeak.tile);
    fields.field("assisted-score", game.assistedPeak.score, 0, latestMs);
    fields.field("assisted-tile", game.assistedPeak.tile);
    fields.field("win", game.isWin, flagNames);
    fields.field("imported", game.isImported, flagNames);
    fields.optionalField("day", game.day, 0, lastDay);
    fields.optionalField("id", game.id, 0U, std::numeric_limits<std::uint64_t>::max());
    fields.optionalField("overlap", game.overlap);
    fields.optionalField("modified", game.modifiedMs, 0, latestMs);
    fields.optionalField("damaged", game.isDamaged, flagNames);
    fields.optionalField("player", game.assistedPlayerPeak);
    fields.optionalField("times", game.recordTimes);
}

std::string lastLine(std::size_t count)
{
    return "twenty48-summaries 1 count=" + std::to_string(count);
}

} // namespace

std::string formatSummaries(std::span<const GameSummary> games)
{
    std::string text;
    for (const GameSummary& game : games) {
        FieldWriter fields;
        describeSummary(fields, game);
        LineChecksum().appendLine(fields.line(), text);
    }
    LineChecksum().appendLine(lastLine(games.size()), text);
    return text;
}

SummaryList parseSummaries(std::string_view text)
{
    SummaryList list;
    text = trimmed(text);
    while (!text.empty()) {
        const auto content = LineChecksum().verifyLine(trimmed(takeUntil('\n', text))).value_or("");
        GameSummary game;
        FieldReader fields(content);
        describeSummary(fields, game);
        if (fields.succeeded())
            list.games.push_back(std::move(game));
        list.isWhole = content == lastLine(list.games.size());
    }
    return list;
}

} // namespace twenty48
