#include "core/notation/ledger_lines.h"

#include "core/notation/fields.h"

#include <limits>

namespace twenty48 {
namespace {

template <typename Fields> void describeEntry(Fields& fields, Claim& claim)
{
    fields.field("claim", claim.id, 0U, anyId);
    fields.field("mine", claim.isOwn, flagNames);
    fields.field("at", claim.atMs, 0, latestMs);
}

template <typename Fields> void describeEntry(Fields& fields, DailyResult& result)
{
    fields.field("daily", result.day, 0, lastDay);
    fields.field("id", result.id, 0U, anyId);
    fields.field("result", result.peak);
    fields.field("at", result.atMs, 0, latestMs);
    fields.optionalField("position", result.board);
}

template <typename Fields> void describeEntry(Fields& fields, Sighting& sighting)
{
    fields.field("seen", sighting.moves, 0, std::numeric_limits<int>::max());
    fields.field("seed", sighting.seed, 0U, anyId);
    fields.field("rows", sighting.shape.rows, 1, Board::maxSide);
    fields.field("columns", sighting.shape.columns, 1, Board::maxSide);
    describeRules(fields, sighting.rules);
}

template <typename Entry> void addIfItIs(std::string_view line, Ledger& ledger)
{
    Entry entry;
    FieldReader fields(line);
    describeEntry(fields, entry);
    if (fields.succeeded())
        ledger.add(entry);
}

} // namespace

std::string formatLedgerEntry(LedgerEntry entry)
{
    FieldWriter fields;
    std::visit([&fields](auto& each) { describeEntry(fields, each); }, entry);
    return fields.line();
}

Ledger parseLedger(std::span<const std::string> lines)
{
    Ledger ledger;
    for (const std::string& line : lines) {
        addIfItIs<Claim>(line, ledger);
        addIfItIs<DailyResult>(line, ledger);
        addIfItIs<Sighting>(line, ledger);
    }
    return ledger;
}

} // namespace twenty48
