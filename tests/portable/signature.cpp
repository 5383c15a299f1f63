// Prints the coach's signature without Qt: signature FOLDER_OF_NETWORKS. The checks for ARM and
// the web run it.

#include "core/coach/bench.h"
#include "core/coach/network/built_in.h"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace twenty48;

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
            const Bench::Work work =
                Bench(variant, std::make_shared<Network>(std::move(*network))).search();
            std::cout << preset.name << ' ' << size << ' ' << work.count << ' ' << work.checksum
                      << '\n';
        }
    }
}
