#include "app/coaching/async_coach.h"

#include "app/base/command_error.h"
#include "app/coaching/networks.h"
#include "core/coach/coach.h"

namespace twenty48 {

AsyncCoach::AsyncCoach()
{
    connect(this, &AsyncCoach::answerLeft, this, &AsyncCoach::collectAnswer, Qt::QueuedConnection);
}

AsyncCoach::~AsyncCoach()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    cancel();
    if (m_thread.joinable())
        m_thread.join();
}

void AsyncCoach::ask(const Board& board, const Rules& rules, Budget budget)
{
    replaceQuestion(Question{board, rules, budget});
    if (!m_thread.joinable())
        m_thread = std::thread(&AsyncCoach::work, this);
}

void AsyncCoach::cancel()
{
    replaceQuestion(std::nullopt);
}

void AsyncCoach::replaceQuestion(const std::optional<Question>& question)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_question = question;
        m_answer.reset();
        m_refinement.reset();
        m_isStale = true;
    }
    m_asked.notify_one();
}

std::optional<AsyncCoach::Question> AsyncCoach::waitForQuestion()
{
    std::unique_lock lock(m_mutex);
    m_asked.wait(lock, [this] { return m_question || m_isClosing; });
    m_isStale = false;
    return m_isClosing ? std::nullopt : std::exchange(m_question, std::nullopt);
}

void AsyncCoach::work()
{
    std::optional<Coach> coach;
    Variant coached;
    while (const std::optional<Question> question = waitForQuestion()) {
        try {
            const auto variant = Variant::of(question->board.shape(), question->rules);
            if (!coach || variant != coached) {
                // First, so that two networks are never in memory together.
                coach.reset();
                coach.emplace(variant, Networks::builtIn(variant, &m_isStale));
                coached = variant;
            }
            const Advice advice = coach->advise(question->board, question->budget, &m_isStale);
            leave(m_answer, advice);
            if (question->budget.comparesAll)
                leave(m_refinement, coach->refine(advice, question->board, &m_isStale));
        } catch (const CommandError& error) {
            leave(m_answer, error.message());
        }
    }
}

void AsyncCoach::leave(std::optional<Answer>& place, Answer answer)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_isStale)
            place = std::move(answer);
    }
    emit answerLeft(QPrivateSignal());
}

// One for each time that one was left, because whoever hears the first may cancel the second.
void AsyncCoach::collectAnswer()
{
    std::unique_lock lock(m_mutex);
    const bool isFirst = m_answer.has_value();
    const std::optional<Answer> answer =
        std::exchange(isFirst ? m_answer : m_refinement, std::nullopt);
    lock.unlock();
    if (!answer)
        return;
    if (const auto* message = std::get_if<QString>(&*answer))
        emit failed(*message);
    else if (isFirst)
        emit answered(std::get<Advice>(*answer));
    else
        emit refined(std::get<Advice>(*answer));
}

} // namespace twenty48
