#pragma once

#include "app/settings/settings.h"
#include "core/coach/search/advice.h"

#include <QCoreApplication>

namespace twenty48 {

/// The coach's advice in the player's language.
class HintWording {
    Q_DECLARE_TR_FUNCTIONS(HintWording)

public:
    static QString name(Direction direction);
    /// How much of the best direction's value this one keeps. Only the best and its equals get 100.
    static std::optional<int> percent(const Advice& advice, Direction direction);
    /// One word, such as "Best" or "Blocked".
    static QString verdict(const Advice& advice, Direction direction);
    /// Such as "Up: Good, 99%".
    static QString comparison(const Advice& advice, Direction direction);
    /// Such as "Hint: move left."
    static QString suggestion(const Advice& advice);
    /// The comparison of each direction, the best first.
    static QStringList ranking(const Advice& advice);

    static QString speedTitle(AutoplaySpeed speed);
};

} // namespace twenty48
