#include "core/learning/trend.h"
#include "core/notation/text.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    LearningLog log;
    for (std::string_view text = asText(data, size); !text.empty();) {
        const std::string_view line = takeUntil('\n', text);
        log.add(std::string(contentOf(line)));
    }
    for (const Puzzle& drill : log.unsolvedDrills()) {
        require(drill.accepts(drill.best()));
        for (const Direction direction : allDirections)
            require(!drill.lossOf(direction) || drill.reasonAgainst(direction).played == direction);
    }
    const std::vector<ReviewedGame> games = log.recentGames(10);
    require(games.empty() || trendOf(games).lately <= 100);
    return 0;
}
