#pragma once

#include "core/review/habits.h"
#include "core/review/reasons/hint.h"

#include <QCoreApplication>

namespace twenty48 {

/// Reasons, merits and habits in the player's language.
class ReasonWording {
    Q_DECLARE_TR_FUNCTIONS(ReasonWording)

public:
    /// Such as "Up pulls 512 out of its corner." It never names the better move, so that the player
    /// can look for that. Empty for ReasonCode::Other.
    static QString sentence(const Reason& reason);

    /// Such as "Left joins two 64s." It names no other move.
    static QString sentence(const Merit& merit);
    /// Follows the merit: such as "That is worth leaving the corner."
    static QString price(const Reason& drawback);

    static QString title(Habit habit);
    static QString remedy(Habit habit);
};

/// One after the other, without the empty ones.
QString joinSentences(const QStringList& sentences);

} // namespace twenty48
