// Prints seeded games. It needs only core, so scripts/checks/arm can run it on other processors.

#include "core/notation/journal.h"
#include "core/notation/position.h"

#include <iostream>
#include <limits>

using namespace twenty48;

namespace {

constexpr Seed pinnedSeed = 2048;
constexpr Seed widestSeed = std::numeric_limits<Seed>::max();

std::string resultOf(const Game& game)
{
    return std::to_string(game.moveCount()) + ' ' + std::to_string(game.score()) + ' ' +
           formatPosition(game.board());
}

/// As oneSeedGivesOnePinnedGame plays in tests/core/game/tst_game.cpp.
Journal playToTheEnd(const GameSetup& setup)
{
    constexpr std::array round{Direction::Left, Direction::Down, Direction::Right, Direction::Up};
    // These pass 32 bits, alone or in their sum.
    constexpr std::int64_t startedMs = 1'800'000'000'000;
    constexpr std::uint32_t elapsedMs = 60'000'000;

    Journal journal({.setup = setup, .id = widestSeed, .startedMs = startedMs});
    for (std::size_t step = 0; !journal.game().isOver(); ++step) {
        journal.play(round.at(step % round.size()), elapsedMs);
        journal.keepGoing(0);
    }
    journal.undo(1);
    journal.redo(1);
    return journal;
}

/// Prints the game's journal, and then the result of reading that back. False if it cannot be read.
bool printGame(const Preset& preset, int size, Seed seed)
{
    const Journal played =
        playToTheEnd(GameSetup::dealt({Shape::square(size), preset.rules}, seed));
    const JournalReading reading = Journal::read(played.text());
    if (!reading.journal || reading.error ||
        resultOf(reading.journal->game()) != resultOf(played.game())) {
        std::cerr << "The journal of a " << preset.name << " game does not read back.\n";
        return false;
    }
    std::cout << played.text() << "played " << reading.journal->summary().playedMs << '\n'
              << "result " << preset.name << ' ' << size << ' ' << seed << ' '
              << resultOf(reading.journal->game()) << '\n';
    return true;
}

} // namespace

int main()
{
    for (const Preset& preset : presets) {
        for (const int size : {3, 4, 5}) {
            if (!printGame(preset, size, pinnedSeed))
                return 1;
        }
        if (!printGame(preset, 4, widestSeed))
            return 1;
    }
}
