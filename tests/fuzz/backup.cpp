#include "core/notation/backup.h"

#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::optional<Backup> backup = readBackup(asText(data, size));
    if (!backup)
        return 0;
    const std::optional<Backup> again = readBackup(formatBackup(*backup));
    require(again && again->isWhole && again->journals == backup->journals &&
            again->deleted == backup->deleted);
    return 0;
}
