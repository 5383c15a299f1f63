#include "core/notation/journal.h"

#include "core/notation/text.h"

#include <limits>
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
    m_eventsStart = m_eventsEnd = m_text.size();
}

Journal Journal::ownedBy(bool isPlayer, bool isUnsaved) const
{
    JournalHeader header = m_header;
    header.isImported = !isPlayer;
    header.isUnsaved = isUnsaved;
    Journal journal(header);
    journal.m_game = m_game;
    journal.m_timeline = m_timeline;
    for (auto rest = std::string_view(m_text).substr(m_eventsStart); !rest.empty();)
        journal.m_checksum.appendLine(contentOf(takeUntil('\n', rest)), journal.m_text);
    journal.m_eventsEnd += events().size();
    return journal;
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

JournalReading Journal::read(std::string_view text)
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
        journal.append(*content, *entry);
    }
    return {std::move(journal)};
}

std::string_view Journal::events() const
{
    return std::string_view(m_text).substr(m_eventsStart, m_eventsEnd - m_eventsStart);
}

GameSummary Journal::summary() const
{
    GameSummary summary{.id = m_header.id,
                        .seed = m_header.setup.seed,
                        .journalSize = std::ssize(m_text),
                        .startedMs = m_header.startedMs,
                        .playedMs = m_timeline.playedMs(),
                        .score = m_game.score(),
                        .unassistedPeak = m_game.unassistedPeak(),
                        .assistedPeak = m_game.assistedPeak(),
                        .recordTimes = m_timeline.recordTimes(),
                        .rules = m_header.setup.rules,
                        .day = dayOf(m_header.setup),
                        .moves = m_game.ownMoveCount(),
                        .inheritedMoves =
                            static_cast<int>(m_game.moves().size()) - m_game.ownMoveCount(),
                        .furthestMove = m_game.furthestMove(),
                        .movesMade = m_game.movesMade(),
                        .board = m_game.board(),
                        .status = m_game.status(),
                        .hasUndoneEnding = !m_game.isOver() && m_game.isFinished(),
                        .isImported = m_header.isImported};
    if (m_game.isAssisted())
        summary.assistedPlayerPeak = m_game.playerPeak();
    summary.isWin =
        !m_game.isSetUp() && !m_game.startedWon() && !(summary.peak().tile < winningTile);
    return summary;
}

std::optional<Turn> Journal::play(Direction direction, Lap lap)
{
    const std::optional<Turn> turn = m_game.play(direction);
    return record(turn, {Kind::Move, turn ? turn->move : Move(), lap});
}

std::optional<Turn> Journal::copy(const Move& move, Lap lap)
{
    keepGoing(0);
    return record(m_game.replay(move), {Kind::Move, move, lap});
}

std::optional<Turn> Journal::undo(Lap lap)
{
    return record(m_game.undo(), {.kind = Kind::Undo, .lap = lap});
}

std::optional<Turn> Journal::redo(Lap lap)
{
    return record(m_game.redo(), {.kind = Kind::Redo, .lap = lap});
}

bool Journal::keepGoing(Lap lap)
{
    return record(m_game.keepGoing(), {.kind = Kind::KeepGoing, .lap = lap});
}

bool Journal::endAtWin(Lap lap)
{
    return record(m_game.endAtWin(), {.kind = Kind::End, .lap = lap});
}

bool Journal::noteHint(Lap lap)
{
    return record(m_game.assist(), {.kind = Kind::Hint, .lap = lap});
}

bool Journal::noteAutoplay(Lap lap)
{
    return record(m_game.handOverToCoach(), {.kind = Kind::Autoplay, .lap = lap});
}

bool Journal::notePause(Lap lap)
{
    return record(lap.ms > 0, {.kind = Kind::Pause, .lap = lap});
}

bool Journal::keepTime(std::int64_t playedMs)
{
    return notePause(static_cast<std::uint32_t>(std::clamp<std::int64_t>(
        playedMs - m_timeline.playedMs(), 0, std::numeric_limits<std::uint32_t>::max())));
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
        append(formatEntry(entry), entry);
    return hasHappened;
}

void Journal::append(std::string_view content, const JournalEntry& entry)
{
    m_checksum.appendLine(content, m_text);
    if (entry.kind != Kind::Pause)
        m_eventsEnd = m_text.size();
    m_timeline.advance(m_game, entry.lap);
}

} // namespace twenty48
