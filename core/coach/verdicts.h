#pragma once

#include "core/coach/search/advice.h"

namespace twenty48 {

// These turn what a search has found into values that a player can go by. docs/coach.md has why.

/// Narrows the gaps to the best direction. See stakeOf().
void scaleGaps(Advice& advice, double stake);

/// Makes the values follow the exact chances, except where the search has found a better way out
/// than any that keeps the large tiles still.
void applySolution(Advice& advice, const Solution& solution);

/// Replaces every value by the exact one.
void applyLifespans(Advice& advice, const Lifespans& lifespans);

} // namespace twenty48
