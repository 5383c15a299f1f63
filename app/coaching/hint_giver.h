#pragma once

#include "app/coaching/coach_service.h"
#include "core/review/reasons/hint.h"

namespace twenty48 {

class Session;

/// Gets a hint for one board and holds it. Every game that stands on the board becomes assisted.
class HintGiver : public QObject {
    Q_OBJECT

public:
    HintGiver(Session& session, CoachService& coach);

    /// Its advice has no best move while there is no hint.
    const Hint& hint() const { return m_hint; }
    bool hasHint() const { return m_hint.advice.best.has_value(); }
    /// Whether a hint or its exact answer is on its way.
    bool isBusy() const { return m_request.has_value(); }

    /// Asks the coach, or repeats the hint that it holds. Call clear() when the board changes.
    void ask(const Board& board, const Rules& rules);
    void clear();

signals:
    void changed();
    /// Each time that it is asked for, and when it is made exact.
    void given(const twenty48::Hint& hint);

private:
    void give(const Advice& advice, const AdviceRequest& request);

    CoachService& m_coach;
    std::optional<AdviceRequest> m_request;
    Hint m_hint;
};

} // namespace twenty48
