#include "core/notation/position.h"
#include "core/rules/slide.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto parsed = parsePosition(asText(data, size));
    if (const auto* board = std::get_if<Board>(&parsed)) {
        require(std::get<Board>(parsePosition(formatPosition(*board))) == *board);
        for (const Preset& preset : presets)
            require(slide(*board, Direction::Down, preset.rules).board.tileSum() ==
                    board->tileSum());
    }
    return 0;
}
