#include "core/notation/backup.h"

#include "tests/fuzz/fuzz.h"

using namespace twenty48;

namespace {

std::string partsOf(std::string_view text, std::size_t pieceSize)
{
    BackupReader reader(
        [&] {
            const std::string piece(text.substr(0, pieceSize));
            text.remove_prefix(piece.size());
            return piece;
        },
        text.size());
    std::string parts;
    while (const std::optional<BackupReader::Part> part = reader.next()) {
        parts += static_cast<char>(part->index());
        if (const auto* game = std::get_if<BackupGame>(&*part))
            parts += game->text;
        else if (const auto* list = std::get_if<BackupList>(&*part))
            parts += formatBackupList(list->list, list->lines);
        else if (const auto* file = std::get_if<BackupFile>(&*part))
            parts += formatBackupFile(*file);
    }
    return parts;
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    require(partsOf(asText(data, size), 7) == partsOf(asText(data, size), size));
    return 0;
}
