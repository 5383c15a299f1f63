#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

/// libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

inline std::string_view asText(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool condition)
{
    if (!condition)
        std::abort();
}
