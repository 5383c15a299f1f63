#include "core/notation/summary_lines.h"

#include "core/notation/checked_lines.h"
#include "core/notation/fields.h"

#include <limits>

namespace twenty48 {
namespace {

template <typename Fields, typename Summary, typename Notes>
void describeSummary(Fields& fields, Summary& game, Notes& copies)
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
    fields.optionalField("id", game.id, 0U, anyId);
    fields.optionalField("overlap", copies.overlap);
    fields.optionalField("modified", game.modifiedMs, 0, latestMs);
    fields.optionalField("damaged", game.isDamaged, flagNames);
    fields.optionalField("player", game.assistedPlayerPeak);
    fields.optionalField("times", game.recordTimes);
    fields.optionalField("seed", game.seed, 0U, anyId);
    fields.optionalField("furthest", game.furthestMove, 0, std::numeric_limits<int>::max());
    fields.optionalField("made", game.movesMade, 0, std::numeric_limits<int>::max());
    fields.optionalField("inherited", game.inheritedMoves, 0, std::numeric_limits<int>::max());
    fields.optionalField("finished", game.hasUndoneEnding, flagNames);
    fields.optionalField("all-copies", copies.allCopiesMs, 0, latestMs);
    fields.optionalField("line", copies.line);
}

} // namespace

std::string formatSummary(const GameSummary& game)
{
    FieldWriter fields;
    describeSummary(fields, game, *game.copies);
    return fields.line();
}

std::optional<GameSummary> parseSummary(std::string_view content)
{
    GameSummary game;
    FieldReader fields(content);
    CopyNotes copies;
    describeSummary(fields, game, copies);
    game.copies = std::move(copies);
    if (!fields.succeeded())
        return std::nullopt;
    // A summary without an id has it at the start of its file's name.
    if (!game.id && game.name.size() >= 16)
        game.id = parseNumber<std::uint64_t>(game.name.substr(0, 16), 16);
    return game;
}

std::string formatSummaries(std::span<const SharedSummary> games)
{
    std::string text;
    for (const GameSummary& game : games)
        LineChecksum().appendLine(formatSummary(game), text);
    return text;
}

Summaries parseSummaries(std::string_view text)
{
    Summaries games;
    forEachCheckedLine(text, [&games](std::string_view content) {
        if (std::optional<GameSummary> game = parseSummary(content))
            games.emplace_back(std::move(*game));
    });
    return games;
}

} // namespace twenty48
