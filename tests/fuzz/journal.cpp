#include "core/notation/journal.h"
#include "core/notation/text.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

namespace {

void check(std::string_view text)
{
    const JournalReading reading = Journal::read(text);
    require(reading.journal || reading.error);
    if (reading.journal) {
        const JournalReading again = Journal::read(reading.journal->text());
        require(!again.error && again.journal.value().summary() == reading.journal->summary());
    }
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::string_view text = asText(data, size);
    check(text);

    // A fuzzer cannot guess checksums, so it would never get past them to the rules.
    std::string withChecksums;
    LineChecksum checksum;
    while (!text.empty()) {
        const std::string_view line = takeUntil('\n', text);
        checksum.appendLine(line.substr(0, line.rfind(' ')), withChecksums);
    }
    check(withChecksums);
    return 0;
}
