#pragma once

#include "core/game/summary.h"
#include "core/game/timeline.h"
#include "core/notation/checksum.h"
#include "core/notation/journal_lines.h"

namespace twenty48 {

struct JournalError {
    enum class Code : std::uint8_t {
        NotAGame,
        NewerFormat,  ///< A higher version, or a sound line that this version has no meaning for.
        BrokenHeader, ///< Cut short or damaged.
        Damaged,      ///< The checksum is wrong.
        IllegalMove
    };

    Code code;
    std::int64_t line; ///< From 1.
};

struct JournalReading;

/// A game and its text, kept in step. The text only ever grows at its end.
class Journal {
public:
    explicit Journal(const JournalHeader& header);

    /// A game of its own, with the seed and the first `moveCount` moves of this one.
    Journal retry(int moveCount, std::uint64_t id, std::int64_t startedMs) const;

    /// The same game, written out again with that in its header.
    Journal ownedBy(bool isPlayer, bool isUnsaved = false) const;

    /// Replays and checks every line. A last line that was cut short is dropped, and is no error.
    static JournalReading read(std::string_view text);
    /// Whether the start of a file, a kilobyte say, could be that of a journal of any version.
    static bool recognises(std::string_view start);

    const JournalHeader& header() const { return m_header; }
    const Game& game() const { return m_game; }
    const Timeline& timeline() const { return m_timeline; }
    const std::string& text() const { return m_text; }
    /// The lines after the header, without any pauses at the end: looking at a game is no event.
    std::string_view events() const;
    /// With an empty name.
    GameSummary summary() const;

    /// The text stays as it is: the ledger, and not the journal, has the last word on the owner.
    void setImported(bool isImported) { m_header.isImported = isImported; }

    /// As in Game, with the time played since the last entry.
    std::optional<Turn> play(Direction direction, Lap lap);
    /// Takes another game's move, and so goes on past 2048.
    std::optional<Turn> copy(const Move& move, Lap lap);
    std::optional<Turn> undo(Lap lap);
    std::optional<Turn> redo(Lap lap);
    bool keepGoing(Lap lap);
    bool endAtWin(Lap lap);
    /// Game::assist() and Game::handOverToCoach().
    bool noteHint(Lap lap);
    bool noteAutoplay(Lap lap);
    /// Keeps the time since the last entry, when the player leaves between moves.
    bool notePause(Lap lap);
    /// Adds a pause, if that is needed for the clock to show as much as it did in another copy.
    bool keepTime(std::int64_t playedMs);

private:
    bool apply(const JournalEntry& entry);
    /// These write the entry down if it happened, and return their first argument.
    std::optional<Turn> record(const std::optional<Turn>& turn, const JournalEntry& entry);
    bool record(bool hasHappened, const JournalEntry& entry);
    void append(std::string_view content, const JournalEntry& entry);

    JournalHeader m_header;
    Game m_game;
    Timeline m_timeline;
    std::string m_text;
    std::size_t m_eventsStart = 0;
    std::size_t m_eventsEnd = 0;
    LineChecksum m_checksum;
};

/// With both a journal and an error, the journal is the good part before the damage.
struct JournalReading {
    std::optional<Journal> journal{};
    std::optional<JournalError> error{};
};

} // namespace twenty48
