#include "core/notation/journal.h"

#include "core/notation/text.h"

#include <span>

namespace twenty48 {
namespace {

using Kind = JournalEntry::Kind;

constexpr std::string_view signature = "twenty48-game ";
constexpr int formatVersion = 1;

std::string firstLine()
{
    return std::string(signature) + std::to_string(formatVersion);
}

/// Walks the lines that are not blank, however an editor has ended them.
class Lines {
public:
    explicit Lines(std::string_view text)
        : m_rest(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0))
    {
    }

    /// Empty at the end.
    std::string_view next()
    {
        std::string_view line;
        while (line.empty() && !m_rest.empty()) {
            const auto end =
                std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; });
            const auto length = static_cast<std::size_t>(end - m_rest.begin());
            line = trimmed(m_rest.substr(0, length));
            m_isCutShort = end == m_rest.end();
            m_rest.remove_prefix(length);
            m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : m_rest.substr(0, 1).size());
            ++m_number;
        }
        return line;
    }

    bool isCutShort() const { return m_isCutShort; }
    JournalError error(JournalError::Code code) const
    {
        return {code, std::max<std::int64_t>(m_number, 1)};
    }

private:
    std::string_view m_rest;
    std::int64_t m_number = 0;
    bool m_isCutShort = false;
};

} // namespace

Journal::Journal(const JournalHeader& header)
    : m_header(header), m_game(header.setup), m_timeline(m_game, header.isImported)
{
    m_checksum.appendLine(firstLine(), m_text);
    m_checksum.appendLine(formatHeader(header), m_text);
}

Journal Journal::retry(int moveCount, std::uint64_t id, std::int64_t startedMs) const
{
    JournalHeader header{m_header.setup, id, startedMs, m_header.isImported};
    header.setup.origin = Origin::Retry;
    Journal journal(header);
    for (const Move& move : std::span(m_game.moves()).first(static_cast<std::size_t>(moveCount)))
        journal.copy(move, 0);
    journal.keepGoing(0);
    journal.record(journal.m_game.inheritMoves(), {.kind = Kind::Inherit});
    return journal;
}

bool Journal::recognises(std::string_view start)
{
    return Lines(start).next().starts_with(signature);
}

JournalReading Journal::read(std::string_view text, bool markImported)
{
    Lines lines(text);
    const std::string_view first = lines.next();
    if (!first.starts_with(signature))
        return {.error = lines.error(JournalError::Code::NotAGame)};
    // Before the checksum, which a newer version may work out differently.
    std::string_view version = first.substr(signature.size());
    if (parseNumber<std::int64_t>(takeUntil(' ', version)).value_or(0) > formatVersion)
        return {.error = lines.error(JournalError::Code::NewerFormat)};

    LineChecksum checksum;
    const auto headerLine = checksum.verifyLine(first) == firstLine()
                                ? checksum.verifyLine(lines.next())
                                : std::nullopt;
    if (!headerLine)
        return {.error = lines.error(JournalError::Code::BrokenHeader)};
    std::optional<JournalHeader> header = parseHeader(*headerLine);
    if (!header)
        return {.error = lines.error(JournalError::Code::NewerFormat)};
    header->isImported = header->isImported || markImported;

    Journal journal(*header);
    journal.m_text.reserve(text.size());
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const auto content = checksum.verifyLine(line);
        const auto entry = content ? parseEntry(*content) : std::nullopt;
        if (!entry && lines.isCutShort())
            break;
        if (!content)
            return {std::move(journal), lines.error(JournalError::Code::Damaged)};
        if (!entry)
            return {.error = lines.error(JournalError::Code::NewerFormat)};
        if (!journal.apply(*entry))
            return {std::move(journal), lines.error(JournalError::Code::IllegalMove)};
        journal.append(*content, entry->elapsedMs);
    }
    return {std::move(journal)};
}

GameSummary Journal::summary(std::string name) const
{
    GameSummary summary{.name = std::move(name),
                        .journalSize = static_cast<std::int64_t>(m_text.size()),
                        .startedMs = m_header.startedMs,
                        .playedMs = m_timeline.playedMs(),
                        .rules = m_header.setup.rules,
                        .board = m_game.board(),
                        .score = m_game.score(),
                        .moves = m_game.ownMoveCount(),
                        .status = m_game.status(),
                        .unassistedPeak = m_game.unassistedPeak(),
                        .assistedPeak = m_game.assistedPeak(),
                        .isImported = m_header.isImported,
                        .day = dayOf(m_header.setup)};
    summary.recordTimes = m_timeline.recordTimes();
    if (m_game.isAssisted())
        summary.assistedPlayerPeak = m_game.playerPeak();
    summary.isWin =
        !m_game.isSetUp() && !m_game.startedWon() && !(summary.peak().tile < winningTile);
    return summary;
}

std::optional<Turn> Journal::play(Direction direction, std::uint32_t elapsedMs)
{
    const std::optional<Turn> turn = m_game.play(direction);
    return record(turn, {Kind::Move, turn ? turn->move : Move(), elapsedMs});
}

std::optional<Turn> Journal::copy(const Move& move, std::uint32_t elapsedMs)
{
    keepGoing(0);
    return record(m_game.replay(move), {Kind::Move, move, elapsedMs});
}

std::optional<Turn> Journal::undo(std::uint32_t elapsedMs)
{
    return record(m_game.undo(), {.kind = Kind::Undo, .elapsedMs = elapsedMs});
}

std::optional<Turn> Journal::redo(std::uint32_t elapsedMs)
{
    return record(m_game.redo(), {.kind = Kind::Redo, .elapsedMs = elapsedMs});
}

bool Journal::keepGoing(std::uint32_t elapsedMs)
{
    return record(m_game.keepGoing(), {.kind = Kind::KeepGoing, .elapsedMs = elapsedMs});
}

bool Journal::endAtWin(std::uint32_t elapsedMs)
{
    return record(m_game.endAtWin(), {.kind = Kind::End, .elapsedMs = elapsedMs});
}

bool Journal::noteHint(std::uint32_t elapsedMs)
{
    return record(m_game.assist(), {.kind = Kind::Hint, .elapsedMs = elapsedMs});
}

bool Journal::noteAutoplay(std::uint32_t elapsedMs)
{
    return record(m_game.handOverToCoach(), {.kind = Kind::Autoplay, .elapsedMs = elapsedMs});
}

bool Journal::notePause(std::uint32_t elapsedMs)
{
    return record(elapsedMs > 0, {.kind = Kind::Pause, .elapsedMs = elapsedMs});
}

bool Journal::apply(const JournalEntry& entry)
{
    switch (entry.kind) {
    case Kind::Undo:
        return m_game.undo().has_value();
    case Kind::Redo:
        return m_game.redo().has_value();
    case Kind::KeepGoing:
        return m_game.keepGoing();
    case Kind::End:
        return m_game.endAtWin();
    case Kind::Hint:
        return m_game.assist();
    case Kind::Autoplay:
        return m_game.handOverToCoach();
    case Kind::Inherit:
        return m_game.inheritMoves();
    case Kind::Pause:
        return true;
    case Kind::Move:
        break;
    }
    return m_game.replay(entry.move).has_value();
}

std::optional<Turn> Journal::record(const std::optional<Turn>& turn, const JournalEntry& entry)
{
    record(turn.has_value(), entry);
    return turn;
}

bool Journal::record(bool hasHappened, const JournalEntry& entry)
{
    if (hasHappened)
        append(formatEntry(entry), entry.elapsedMs);
    return hasHappened;
}

void Journal::append(std::string_view content, std::uint32_t elapsedMs)
{
    m_checksum.appendLine(content, m_text);
    m_timeline.advance(m_game, elapsedMs);
}

} // namespace twenty48
