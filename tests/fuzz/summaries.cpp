#include "core/game/statistics.h"
#include "core/notation/checksum.h"
#include "core/notation/summary_lines.h"
#include "core/notation/text.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::string_view text = asText(data, size);
    std::string checked(text);
    while (!text.empty()) {
        const std::string_view line = takeUntil('\n', text);
        LineChecksum().appendLine(line.substr(0, line.rfind(' ')), checked);
    }
    const Archive archive{.games = parseSummaries(checked), .deleted = {}};
    require(parseSummaries(formatSummaries(archive.games)) == archive.games);
    for (const VariantStatistics& entry : Statistics::of(archive).variants)
        require(archive.records().bests(entry.variant) == entry.bests);
    return 0;
}
