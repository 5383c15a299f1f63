#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace twenty48 {

/// How much a deleted copy of a game had in common with another.
struct Overlap {
    int moves = 0;
    std::int64_t playedMs = 0;

    bool operator==(const Overlap&) const = default;
};

/// What it takes to count the moves and the time of a game once, if it is deleted or has several
/// copies.
struct CopyNotes {
    /// From packLine().
    std::string line{};
    /// The time of all the copies, with their common part counted once.
    std::int64_t allCopiesMs = 0;
    /// The part that another copy counts already. Only deleted games that lack a line have it.
    std::optional<Overlap> overlap{};

    bool operator==(const CopyNotes&) const = default;
};

/// Few games have such notes, so a long history holds only a pointer for each.
class SharedCopyNotes {
public:
    SharedCopyNotes() = default;
    SharedCopyNotes(CopyNotes notes)
        : m_notes(notes == CopyNotes() ? nullptr
                                       : std::make_shared<const CopyNotes>(std::move(notes)))
    {
    }

    const CopyNotes& operator*() const
    {
        static const CopyNotes none;
        return m_notes ? *m_notes : none;
    }
    const CopyNotes* operator->() const { return &**this; }
    bool operator==(const SharedCopyNotes& other) const { return **this == *other; }

private:
    std::shared_ptr<const CopyNotes> m_notes;
};

} // namespace twenty48
