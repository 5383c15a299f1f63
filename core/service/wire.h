#pragma once

#include "core/service/requests.h"

#include <string>

// Requests and answers as bytes. They are laid out as in memory, so both ends must come from one
// build. They are no file format.
namespace twenty48 {

std::string encode(const CoachRequest& request);
std::string encode(const CoachAnswer& answer);
CoachRequest decodeRequest(std::string_view bytes);
CoachAnswer decodeAnswer(std::string_view bytes);

} // namespace twenty48
