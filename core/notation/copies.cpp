#include "core/notation/copies.h"

#include "core/notation/text.h"

namespace twenty48 {
namespace {

/// The first lines of `events`, as far as `other` has them too. Their checksums are left out,
/// because those depend on the owner in the header.
std::string_view sharedEvents(std::string_view events, std::string_view other)
{
    if (other.starts_with(events))
        return events;
    std::string_view rest = events;
    for (std::string_view next = rest; !next.empty() && !other.empty(); rest = next) {
        if (contentOf(takeUntil('\n', next)) != contentOf(takeUntil('\n', other)))
            break;
    }
    return events.substr(0, events.size() - rest.size());
}

std::int64_t sharedMs(const Journal& journal, const Journal& other)
{
    std::int64_t total = 0;
    for (std::string_view rest = sharedEvents(journal.events(), other.events()); !rest.empty();)
        total += parseEntry(contentOf(takeUntil('\n', rest))).value_or(JournalEntry()).lap.ms;
    return total;
}

/// Each reading of a replay gets a date of its own, so only the moves show that two are the same.
bool hasReplay(const Journal& copy, const Journal& offered)
{
    const std::vector<Move>& moves = offered.game().moves();
    return offered.summary().isReplay() && copy.game().setup() == offered.game().setup() &&
           std::ranges::mismatch(moves, copy.game().moves()).in1 == moves.end();
}

} // namespace

bool extends(const Journal& journal, const Journal& earlier)
{
    const JournalHeader& header = journal.header();
    return header.id == earlier.header().id && header.startedMs == earlier.header().startedMs &&
           header.setup == earlier.header().setup &&
           sharedEvents(earlier.events(), journal.events()).size() == earlier.events().size();
}

bool goesFurther(const Journal& journal, const Journal& earlier)
{
    return journal.events().size() > earlier.events().size() && extends(journal, earlier);
}

std::int64_t playedMsOf(std::vector<const Journal*> copies)
{
    std::ranges::sort(copies, std::greater(), [](const Journal* copy) {
        return std::pair(copy->events().size(), copy->timeline().playedMs());
    });
    std::int64_t total = 0;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        const Journal& copy = *copies[index];
        std::int64_t shared = 0;
        for (const Journal* earlier : std::span(copies).first(index)) {
            shared =
                std::max(shared, extends(*earlier, copy) ? std::min(copy.timeline().playedMs(),
                                                                    earlier->timeline().playedMs())
                                                         : sharedMs(copy, *earlier));
        }
        total += copy.timeline().playedMs() - shared;
    }
    return total;
}

CopyMatch matchAmong(std::span<const Journal* const> copies, const Journal& offered)
{
    CopyMatch match;
    const auto rank = [&copies](CopyMatch each) {
        const Journal& copy = *copies[each.copy];
        return std::tuple(each.kind == CopyMatch::Kind::Known, copy.timeline().playedMs(),
                          copy.events().size());
    };
    for (std::size_t index = 0; index < copies.size(); ++index) {
        const bool isKnown = extends(*copies[index], offered) || hasReplay(*copies[index], offered);
        if (!isKnown && !extends(offered, *copies[index]))
            continue;
        const CopyMatch found{isKnown ? CopyMatch::Kind::Known : CopyMatch::Kind::Further, index};
        if (match.kind == CopyMatch::Kind::New || rank(found) > rank(match))
            match = found;
    }
    return match;
}

} // namespace twenty48
