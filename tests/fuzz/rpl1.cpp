#include "core/notation/replays/rpl1.h"
#include "core/notation/crc32.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    readRpl1(asText(data, size), {});
    // With a checksum that fits, or next to nothing would get past it.
    std::string bytes = std::string(rpl1Mark).append(asText(data, size));
    const std::uint32_t checksum = crc32Of(bytes);
    for (const int shift : {0, 8, 16, 24})
        bytes += static_cast<char>(checksum >> shift);
    const auto reading = readRpl1(bytes, {});
    if (const auto* journal = std::get_if<Journal>(&reading)) {
        const JournalReading saved = Journal::read(journal->text());
        require(!saved.error && saved.journal.value().summary() == journal->summary());
    }
    return 0;
}
