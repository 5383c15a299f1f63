#pragma once

#include "core/notation/journal.h"

#include <variant>

namespace twenty48 {

// What the readers of other programs' replays share. docs/file-formats.md has the formats.

struct ReplayError {
    enum class Code : std::uint8_t {
        NotAReplay,
        BoardShape, ///< `shape` cannot be played.
        OtherRules, ///< Those called `name`.
        Damaged,    ///< The checksum is wrong.
        TooLong,
        // The rest are at `move`.
        CutShort,
        BadCharacter,
        BlockedMove, ///< The direction changes nothing.
        DiagonalMove,
        IllegalTile, ///< Not a 2 or 4, or not on an empty cell.
        IllegalUndo,
        EditedBoard
    };

    Code code = Code::NotAReplay;
    /// From 1. The starting tiles are 0.
    int move = 0;
    Shape shape{};
    std::string name{};
};

using ReplayReading = std::variant<Journal, ReplayError>;

struct ReplayOptions {
    /// For a replay that has no date.
    std::int64_t startedMs = 0;
    /// In bytes. A longer game is refused.
    std::size_t longestJournal = std::string::npos;
};

/// Makes an imported classic game, one event at a time. It throws ReplayError.
class ReplayBuilder {
public:
    /// `id` should come from the first moves alone, so that a longer replay of the same game is
    /// known as that game.
    ReplayBuilder(Shape shape, std::uint64_t id, const ReplayOptions& options);

    /// Nothing stands for a tile that cannot be, and so is an error; likewise below.
    void addStartingTile(std::optional<Spawn> spawn);
    /// Before the first move it is the start. Later it must be the board that the moves led to.
    void setBoard(const Board& board);
    void move(Direction direction, std::optional<Spawn> spawn, std::uint32_t elapsedMs);
    void undo(std::uint32_t elapsedMs);
    bool canMoveIn(Direction direction, Spawn spawn);

    [[noreturn]] void fail(ReplayError::Code code) const;
    Journal finish() { return std::move(journal()); }

private:
    Journal& journal();

    Board m_start;
    std::uint64_t m_id;
    ReplayOptions m_options;
    std::optional<Journal> m_journal;
};

/// Runs a reader that returns a journal or throws ReplayError.
template <typename Read> ReplayReading readingOf(Read read)
{
    try {
        return read();
    } catch (const ReplayError& error) {
        return error;
    }
}

/// Whether it is two small tiles, as a dealt game has.
bool isUsualStart(const Board& board);

} // namespace twenty48
