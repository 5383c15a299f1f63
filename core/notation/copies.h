#pragma once

#include "core/notation/journal.h"

#include <span>

namespace twenty48 {

// Sync tools and backups leave several files of one game. These compare them by their events.

/// Whether `journal` is the same game as `earlier` and has all its events, whoever owns each.
bool extends(const Journal& journal, const Journal& earlier);
/// Whether it also has an event that `earlier` lacks.
bool goesFurther(const Journal& journal, const Journal& earlier);

/// The time of all these copies, with what they share counted once. One that another extends adds
/// only the time that it has over that one.
std::int64_t playedMsOf(std::vector<const Journal*> copies);

/// How a game from a file relates to the copies that the player has.
struct CopyMatch {
    enum class Kind : std::uint8_t {
        New,    ///< It has parted from every copy, or there is none.
        Known,  ///< The copy has all its events.
        Further ///< It goes on from the copy.
    };

    Kind kind = Kind::New;
    std::size_t copy = 0;
};

CopyMatch matchAmong(std::span<const Journal* const> copies, const Journal& offered);

} // namespace twenty48
