#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace twenty48 {

/// The signature, a checksum of the content, and the content.
std::string sealed(std::string_view signature, std::string_view content);

/// The content, if the signature and the checksum are right.
std::optional<std::string_view> unsealed(std::string_view signature, std::string_view bytes);

} // namespace twenty48
