#include "core/notation/copies.h"

namespace twenty48 {
namespace {

int sharedMoves(const Game& game, const Game& other)
{
    const auto& moves = game.moves();
    const auto shared = std::ranges::mismatch(moves, other.moves()).in1 - moves.begin();
    const int inherited = static_cast<int>(moves.size()) - game.ownMoveCount();
    return std::max(0, static_cast<int>(shared) - inherited);
}

std::int64_t sharedMs(std::string_view text, std::string_view other)
{
    const auto length = std::ranges::mismatch(text, other).in1 - text.begin();
    const JournalReading shared = Journal::read(text.substr(0, static_cast<std::size_t>(length)));
    return shared.journal ? shared.journal->summary({}).playedMs : 0;
}

} // namespace

bool extends(const Journal& journal, const Journal& earlier)
{
    return journal.text().starts_with(earlier.text());
}

bool continues(const Game& game, const Game& earlier)
{
    return game.setup() == earlier.setup() &&
           std::ranges::mismatch(earlier.moves(), game.moves()).in1 == earlier.moves().end();
}

std::optional<Overlap> overlapOf(const Journal& journal, const std::vector<const Journal*>& others)
{
    Overlap most;
    for (const Journal* other : others) {
        most.moves = std::max(most.moves, sharedMoves(journal.game(), other->game()));
        most.playedMs = std::max(most.playedMs, sharedMs(journal.text(), other->text()));
    }
    return others.empty() ? std::nullopt : std::optional(most);
}

} // namespace twenty48
