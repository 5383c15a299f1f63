#pragma once

#include <utility>

// Left to themselves, compilers stop inlining the evaluator's small steps, and it runs many times
// slower. This inlines a function into its callers, and its calls into it.
#ifdef __GNUC__
#define TWENTY48_INLINE [[gnu::always_inline, gnu::flatten]] inline
#else
#define TWENTY48_INLINE inline
#endif

namespace twenty48 {

template <typename Body, int... Index>
TWENTY48_INLINE void callWithEach(Body& body, std::integer_sequence<int, Index...> /*indices*/)
{
    (body(Index), ...);
}

/// A loop that every compiler unrolls.
template <int Count, typename Body> TWENTY48_INLINE void repeat(Body body)
{
    callWithEach(body, std::make_integer_sequence<int, Count>());
}

} // namespace twenty48
