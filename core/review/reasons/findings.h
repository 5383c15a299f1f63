#pragma once

#include "core/review/reasons/reasons.h"

/// One function for each ReasonCode. It leaves the code and the direction to its caller.
namespace twenty48::findings {

/// One board, and two moves on it.
struct Choice {
    Board before;
    Rules rules;
    Slide played;
    Slide better;
    Cells homeLine = homeLineOf(before);
};

using Finding = std::optional<Reason>;

/// Of all the functions below, the weightiest first. Their direction is not set.
std::vector<Reason> allIn(const Choice& choice);

// danger.cpp
Finding certainLoss(const Choice& choice);
Finding risksLoss(const Choice& choice);
Finding risksLossSoon(const Choice& choice);
Finding leavesNoMerge(const Choice& choice);
Finding crowdsBoard(const Choice& choice);
Finding preparesLess(const Choice& choice);

// corner.cpp
Finding leavesCorner(const Choice& choice);
Finding missesCorner(const Choice& choice);
Finding leavesEdge(const Choice& choice);
Finding entersMiddle(const Choice& choice);
Finding risksForcedMove(const Choice& choice);
Finding loosensRow(const Choice& choice);

// chain.cpp
Finding missesMerge(const Choice& choice);
Finding missesPair(const Choice& choice);
Finding partsPair(const Choice& choice);
Finding breaksChain(const Choice& choice);
Finding strandsTile(const Choice& choice);
Finding trapsTile(const Choice& choice);
Finding mergesTooSoon(const Choice& choice);

} // namespace twenty48::findings
