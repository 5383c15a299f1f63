#pragma once

#include <cstdint>
#include <string_view>

namespace twenty48 {

/// The same as zlib's.
std::uint32_t crc32Of(std::string_view bytes);

} // namespace twenty48
