#pragma once

#include "core/review/habits.h"
#include "core/review/story.h"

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
    /// Such as "12 times in this game. Keep it in one corner."
    static QString habitDetail(HabitCount habit);
    /// Such as "At move 156 your 256 left its corner, and never settled in one again."
    static QString sentence(const TurningPoint& point);

    /// In the plural, to stand over a count.
    static QString gradeTitle(Grade grade);

    // These take a move that is known.
    /// Such as "Move 12: Mistake".
    static QString heading(int number, const MoveReview& move);
    /// What was played and what was better.
    static QString explanation(const MoveReview& move);
    /// What is wrong with a flagged move, without naming a better one.
    static QString fault(const Reason& reason, double loss);
    /// The same for the move of that number. It is empty unless that is flagged.
    static QString fault(const Review& review, const Game& game, int number);
    /// Such as "Left costs 12% of your prospects."
    static QString cost(Direction direction, double loss);
    /// Empty unless the tiles after the move made a great difference, or were likely to end the
    /// game.
    static QString luck(const Review& review, int number);
    /// The reason, the explanation and the luck.
    static QString comment(const Review& review, const Game& game, int number);

private:
    static QString exactExplanation(const MoveReview& move);
    /// Empty unless a flagged move joined large tiles, which the better one leaves for later.
    static QString hastyMerge(const MoveReview& move, const Turn& turn, const Rules& rules);
};

} // namespace twenty48
