#pragma once

#include "core/coach/coach.h"

namespace twenty48 {

/// Fixed work for measuring the engine, on boards from one of its own games.
class Bench {
public:
    struct Work {
        std::int64_t count = 0;
        /// Of every result, so that none of the work can be skipped.
        std::uint64_t checksum = 0;
    };

    /// The size is from 3 to 5.
    Bench(const Variant& variant, const std::shared_ptr<const Network>& network);

    Work slide() const;
    Work evaluate() const;
    /// The count is of nodes. It is the same on every processor, and all but any change to the
    /// search or the network alters it.
    Work search();

private:
    Variant m_variant;
    std::shared_ptr<const Network> m_network;
    Coach m_coach;
    std::vector<Board> m_boards;
};

} // namespace twenty48
