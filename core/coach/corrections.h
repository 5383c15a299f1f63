#pragma once

#include "core/coach/search/advice.h"

namespace twenty48 {

// Corrections to the searched values, before a player sees them. docs/coach.md gives the reasons.

/// Narrows the gaps to the best direction. See criticalityOf().
void scaleGaps(Advice& advice, double criticality);

/// Makes the values follow the exact chances, except where the search has found a better line that
/// moves the large tiles.
void applySolution(Advice& advice, const Solution& solution);

/// Replaces every value by the exact one.
void applyExpectedMoves(Advice& advice, const ExpectedMoves& expectedMoves);

} // namespace twenty48
