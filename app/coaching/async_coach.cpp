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
        Answer answer;
        try {
            const Variant variant{question->board.size(), question->rules};
            if (!coach || variant != coached) {
                // First, so that two networks are never in memory together.
                coach.reset();
                coach.emplace(variant, Networks::builtIn(variant, &m_isStale));
                coached = variant;
            }
            answer = coach->advise(question->board, question->budget, &m_isStale);
        } catch (const CommandError& error) {
            answer = error.message();
        }
        {
            const std::scoped_lock lock(m_mutex);
            if (!m_isStale)
                m_answer = std::move(answer);
        }
        emit answerLeft(QPrivateSignal());
    }
}

void AsyncCoach::collectAnswer()
{
    std::unique_lock lock(m_mutex);
    const std::optional<Answer> answer = std::exchange(m_answer, std::nullopt);
    lock.unlock();
    if (!answer)
        return;
    if (const auto* advice = std::get_if<Advice>(&*answer))
        emit answered(*advice);
    else
        emit failed(std::get<QString>(*answer));
}

} // namespace twenty48
