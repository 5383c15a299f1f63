// Prints the coach's signature without Qt: signature FOLDER_OF_NETWORKS [--time]. The checks for
// ARM and the web run it. --time puts its nodes a second on 4×4 classic on the standard error.

#include "core/coach/bench.h"
#include "core/coach/network/built_in.h"

#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

using namespace twenty48;

namespace {

/// As `twenty48-cli bench` measures it.
std::int64_t nodesPerSecond(Bench& bench)
{
    double best = 0;
    for (int run = 0; run < 3; ++run) {
        const auto start = std::chrono::steady_clock::now();
        const auto nodes = static_cast<double>(bench.search().count);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        best = std::max(best, nodes / time.count());
    }
    return static_cast<std::int64_t>(best);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string folder = argc > 1 ? argv[1] : ".";
    const auto bytesOf = [&folder](const std::string& fileName) {
        std::ostringstream bytes;
        bytes << std::ifstream(folder + '/' + fileName, std::ios::binary).rdbuf();
        return bytes.str();
    };
    for (const int size : {3, 4, 5}) {
        for (const Preset& preset : presets) {
            const Variant variant{Shape::square(size), preset.rules};
            if (!hasNetwork(variant))
                continue;
            std::optional<Network> network = readBuiltInNetwork(variant, bytesOf);
            if (!network)
                return 1;
            Bench bench(variant, std::make_shared<Network>(std::move(*network)));
            const Bench::Work work = bench.search();
            if (argc > 2 && variant == Variant())
                std::cerr << nodesPerSecond(bench) << '\n';
            std::cout << preset.name << ' ' << size << ' ' << work.count << ' ' << work.checksum
                      << '\n';
        }
    }
}
