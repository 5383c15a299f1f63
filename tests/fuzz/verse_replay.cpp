#include "core/notation/replays/verse_replay.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto reading = readVerseReplay(asText(data, size), {});
    if (const auto* journal = std::get_if<Journal>(&reading)) {
        require(isVerseReplay(asText(data, size)));
        const JournalReading saved = Journal::read(journal->text());
        require(!saved.error && saved.journal.value().summary() == journal->summary());
        const auto again = readVerseReplay(std::get<std::string>(writeVerseReplay(*journal)), {});
        require(std::get<Journal>(again).game().moves() == journal->game().moves());
    }
    return 0;
}
