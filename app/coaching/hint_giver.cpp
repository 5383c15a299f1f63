#include "app/coaching/hint_giver.h"

#include "app/session/session.h"
#include "core/coach/level.h"

namespace twenty48 {

HintGiver::HintGiver(Session& session, CoachService& coach) : m_coach(coach)
{
    connect(&coach, &CoachService::advised, this, [this, &session](const Advice& advice) {
        const std::optional<AdviceRequest> request = m_request;
        if (request && session.noteAdvice(request->board))
            give(advice, *request);
        else
            clear();
    });
    connect(&coach, &CoachService::madeExact, this, [this](const Advice& advice) {
        const std::optional<AdviceRequest> request = std::exchange(m_request, std::nullopt);
        if (request && advice != m_hint.advice)
            give(advice, *request);
    });
    connect(&coach, &CoachService::failed, this, [this, &session](const QString& message) {
        clear();
        session.library().notify(message);
    });
}

void HintGiver::ask(const Board& board, const Rules& rules)
{
    if (hasHint())
        emit given(m_hint);
    else if (!m_request)
        m_coach.ask(m_request.emplace(AdviceRequest{board, rules, hintBudget}));
}

void HintGiver::clear()
{
    if (std::exchange(m_request, std::nullopt))
        m_coach.cancel();
    if (std::exchange(m_hint, {}).advice.best)
        emit changed();
}

void HintGiver::give(const Advice& advice, const AdviceRequest& request)
{
    m_hint = explain(advice, request.board, request.rules);
    emit changed();
    emit given(m_hint);
}

} // namespace twenty48
