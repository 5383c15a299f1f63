#pragma once

#include "core/review/review.h"

#include <QCoreApplication>

namespace twenty48 {

/// A review in the player's language.
class ReviewWording {
    Q_DECLARE_TR_FUNCTIONS(ReviewWording)

public:
    /// Such as "87%". Only a game with no loss at all gets 100.
    static QString accuracy(const Review& review);
    /// How the game went, in a sentence or two. The review must be complete.
    static QString verdict(const Review& review);
    /// Says how many moves the coach cannot judge; empty if there are none.
    static QString caveat(const Review& review);
    /// In the plural, to stand over a count.
    static QString gradeTitle(Grade grade);

    // These two take a move that is known.
    /// Such as "Move 12: Mistake".
    static QString heading(int number, const MoveReview& move);
    /// What was played and what was better.
    static QString explanation(const MoveReview& move);
    /// Empty unless the tiles after the move made a great difference, or were likely to end the
    /// game.
    static QString luck(const Review& review, int number);

private:
    static QString exactExplanation(const MoveReview& move);
};

} // namespace twenty48
