// Measures how the time to read a replay grows with its length. Exits with 1 if a figure misses its
// limit. docs/performance.md has the method and the results.

#include "tests/support/replays.h"
#include "app/storage/game_file.h"
#include "app/storage/replay_file.h"
#include "tests/benchmarks/figures.h"

using namespace twenty48;
using namespace twenty48::test;

namespace {

double millisecondsToRead(const QByteArray& bytes)
{
    std::vector<double> times(9);
    for (double& time : times)
        time = millisecondsOf([&bytes] { GameFile::parse(bytes.toStdString(), {}); });
    return quantile(times, 0.5);
}

void compare(const std::string& format, const QByteArray& shorter, const QByteArray& longer)
{
    const double time = millisecondsToRead(longer);
    report((format + ", the longer").c_str(), time, "ms");
    report((format + ", over a tenth as long").c_str(), time / millisecondsToRead(shorter), "", 12);
}

} // namespace

int main()
{
    const Journal shorter = timedGame({8, 8}, 1, 20'000);
    const Journal longer = timedGame({8, 8}, 1, 200'000);
    if (longer.game().isOver())
        qFatal("The longer game ended early.");
    compare("2048Verse", ReplayFile::format(shorter).c_str(), ReplayFile::format(longer).c_str());
    compare("RPL1", rpl1Of(shorter), rpl1Of(longer));

    // The old format goes up to 4×4, where only the coach lasts long.
    for (Seed seed = 0;; ++seed) {
        const GameSetup setup = GameSetup::dealt({}, seed);
        if (const Game game = coachedGame(setup, 15'000); !game.isOver()) {
            compare("Old 2048Verse", oldVerseReplayOf(coachedGame(setup, 1500)).toUtf8(),
                    oldVerseReplayOf(game).toUtf8());
            return hasMissedALimit ? 1 : 0;
        }
    }
}
