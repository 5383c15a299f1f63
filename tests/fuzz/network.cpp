#include "core/coach/coach.h"
#include "core/coach/network/envelope.h"
#include "core/coach/network/network_file.h"
#include "tests/fuzz/fuzz.h"

using namespace twenty48;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // With a sound checksum too, or nothing would get past it.
    const std::string_view bytes = asText(data, size);
    for (const auto& network :
         {readNetwork(bytes), readNetwork(wrapContent("twenty48-network", bytes))}) {
        if (!network)
            continue;
        Board board(network->shape);
        board[0] = tileTwo;
        Coach coach(Variant{network->shape}, std::make_shared<Network>(*network));
        require(coach.advise(board, {.nodes = 50, .comparesAll = true}).best.has_value());
    }
    return 0;
}
