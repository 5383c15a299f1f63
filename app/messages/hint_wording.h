#pragma once

#include "core/review/grade.h"
#include "core/review/reasons/hint.h"

#include <QCoreApplication>

namespace twenty48 {

/// The coach's advice in the player's language.
class HintWording {
    Q_DECLARE_TR_FUNCTIONS(HintWording)

public:
    static QString name(Direction direction);
    static QString name(Grade grade);
    /// Such as "81%". Only a certainty is 100%, and only an impossibility 0%.
    static QString chance(double chance);
    /// A direction's exact chance in a solved position, and elsewhere how much of the best one's
    /// value it keeps. Empty where there is no figure to go by.
    static QString figure(const Advice& advice, Direction direction);
    /// One word, such as "Best" or "Blocked".
    static QString verdict(const Advice& advice, Direction direction);
    /// Such as "Up: Good, 99%".
    static QString comparison(const Advice& advice, Direction direction);
    /// Such as "Hint: move left."
    static QString suggestion(const Advice& advice);

    /// Why the best move is best, or that the position is lost or beyond the coach.
    static QString remark(const Hint& hint);
    /// The suggestion and the remark.
    static QString summary(const Hint& hint);
    /// The comparison of each direction, the best first.
    static QStringList ranking(const Advice& advice);

private:
    static QString merit(const Hint& hint);
};

} // namespace twenty48
