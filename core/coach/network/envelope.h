#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace twenty48 {

// The outer layer of a binary file: a line with its kind and version, a checksum, and the content.

/// In version 2, whose checksum is the CRC-32 of zlib and PNG.
std::string wrapContent(std::string_view kind, std::string_view content);

/// The content of a version 1 or 2 file, if its kind and its checksum are right.
std::optional<std::string_view> unwrapContent(std::string_view kind, std::string_view bytes);

} // namespace twenty48
