#include "core/notation/journal_lines.h"

#include "core/notation/fields.h"

namespace twenty48 {
namespace {

constexpr Names<Direction, 4> moveWords{{"L", "R", "U", "D"}};
/// A move has no word of its own.
constexpr Names<JournalEntry::Kind, 9> otherWords{
    {"undo", "redo", "continue", "end", "hint", "autoplay", "inherit", "", "pause"}};

template <typename Fields, typename Header> void describeHeader(Fields& fields, Header& header)
{
    fields.field("id", header.id, 0, anyId);
    fields.field("started", header.startedMs, 0, latestMs);
    fields.field("origin", header.setup.origin, originNames);
    fields.field("imported", header.isImported, flagNames);
    fields.field("seed", header.setup.seed, 0, anyId);
    describeRules(fields, header.setup.rules);
    fields.field("position", header.setup.start);
    fields.optionalField("unsaved", header.isUnsaved, flagNames);
}

bool parseSpawn(std::string_view word, Spawns& spawns)
{
    const std::string_view value = takeUntil('@', word);
    const Cell cell = parseNumber<Cell>(word).value_or(-1);
    if ((value != "2" && value != "4") || cell < 0 || cell >= Board::maxCells ||
        spawns.count() == Rules::maxSpawnCount)
        return false;
    spawns.add(cell, value == "2" ? tileTwo : tileFour);
    return true;
}

} // namespace

std::string formatHeader(const JournalHeader& header)
{
    FieldWriter fields;
    describeHeader(fields, header);
    return header.unknownFields.empty() ? fields.line()
                                        : fields.line() + ' ' + header.unknownFields;
}

std::optional<JournalHeader> parseHeader(std::string_view content)
{
    JournalHeader header;
    FieldReader fields(content);
    describeHeader(fields, header);
    header.unknownFields = fields.unknownFields();
    return fields.succeeded() ? std::optional(header) : std::nullopt;
}

std::string formatEntry(const JournalEntry& entry)
{
    const bool isMove = entry.kind == JournalEntry::Kind::Move;
    std::string content(isMove ? moveWords.of(entry.move.direction) : otherWords.of(entry.kind));
    for (const Spawn spawn : entry.move.spawns)
        content.append(spawn.tile == tileTwo ? " 2@" : " 4@").append(std::to_string(spawn.cell));
    content.append(1, ' ').append(std::to_string(entry.lap.ms));
    return entry.lap.isCapped ? content + " capped=yes" : content;
}

std::optional<JournalEntry> parseEntry(std::string_view content)
{
    JournalEntry entry;
    // Optional fields come last.
    if (const std::size_t equals = content.find('='); equals != std::string_view::npos) {
        const std::size_t gap = content.rfind(' ', equals);
        FieldReader fields(content.substr(gap + 1));
        fields.optionalField("capped", entry.lap.isCapped, flagNames);
        if (gap == std::string_view::npos || !fields.succeeded())
            return std::nullopt;
        content = content.substr(0, gap);
    }
    const std::string_view word = takeUntil(' ', content);
    if (const auto direction = moveWords.find(word)) {
        entry.move.direction = *direction;
        while (content.find(' ') != std::string_view::npos) {
            if (!parseSpawn(takeUntil(' ', content), entry.move.spawns))
                return std::nullopt;
        }
    } else if (const auto kind = otherWords.find(word); kind && !word.empty()) {
        entry.kind = *kind;
    } else {
        return std::nullopt;
    }
    const auto elapsedMs = parseNumber<std::uint32_t>(content);
    if (!elapsedMs)
        return std::nullopt;
    entry.lap.ms = *elapsedMs;
    return entry;
}

} // namespace twenty48
