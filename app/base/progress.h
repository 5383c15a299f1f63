#pragma once

#include <functional>

namespace twenty48 {

/// Long work calls this often, with the share that is done. It stops early if the answer is false.
using Progress = std::function<bool(double share)>;

inline bool neverStop(double /*share*/)
{
    return true;
}

} // namespace twenty48
