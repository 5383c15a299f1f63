#pragma once

#include "core/coach/search/advice.h"
#include "core/rules/rules.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <variant>

namespace twenty48 {

/// Puts questions to a coach on another thread. Only the latest question is ever answered.
/// The thread starts, and the network loads, with the first.
class AsyncCoach : public QObject {
    Q_OBJECT

public:
    AsyncCoach();
    ~AsyncCoach() override;

    void ask(const Board& board, const Rules& rules, Budget budget);
    void cancel();

signals:
    void answered(const twenty48::Advice& advice);
    /// Follows every answer that compares all directions. It is the same advice unless the position
    /// has been solved.
    void refined(const twenty48::Advice& advice);
    void failed(const QString& message);
    /// From the other thread.
    void answerLeft(QPrivateSignal);

private:
    struct Question {
        Board board;
        Rules rules;
        Budget budget;
    };
    /// Advice, or why there is none.
    using Answer = std::variant<Advice, QString>;

    void replaceQuestion(const std::optional<Question>& question);
    std::optional<Question> waitForQuestion();
    void work();
    void leave(std::optional<Answer>& place, Answer answer);
    void collectAnswer();

    // The standard library's and not Qt's, because ThreadSanitizer can follow these.
    std::thread m_thread;
    std::mutex m_mutex;
    std::condition_variable m_asked;
    std::optional<Question> m_question;
    std::optional<Answer> m_answer;
    std::optional<Answer> m_refinement;
    bool m_isClosing = false;
    /// Whether the question being worked on has been replaced. The search reads it unlocked.
    std::atomic<bool> m_isStale = false;
};

} // namespace twenty48
