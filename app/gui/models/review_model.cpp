#include "app/gui/models/review_model.h"

#include "app/gui/models/narrator.h"
#include "app/gui/models/notices.h"
#include "app/messages/review_wording.h"
#include "app/session/session.h"

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr std::array flaggedGrades{Grade::Inaccuracy, Grade::Mistake, Grade::Blunder};

} // namespace

ReviewModel::ReviewModel(Services& services)
    : m_session(services.session()), m_notices(services.notices()), m_narrator(services.narrator())
{
    connect(&services, &Services::languageChanged, this, &ReviewModel::refresh);
    connect(&m_controller, &ReviewController::progressed, this, &ReviewModel::showProgress);
    connect(&m_controller, &ReviewController::failed, &m_notices, &Notices::warn);
    connect(&m_replay, &ReplayModel::arrived, this, [this] {
        m_narrator.say(tr("%1. %2").arg(m_replay.heading(), m_replay.explanation()));
    });
}

double ReviewModel::progress() const
{
    return isComplete() ? 1 : static_cast<double>(review().knownCount()) / review().moveCount();
}

QString ReviewModel::summary() const
{
    if (isComplete())
        return ReviewWording::verdict(review());
    return (isRunning() ? tr("Reviewing: %1 of %2 moves.") : tr("Analysis paused: %1 of %2 moves."))
        .arg(review().knownCount())
        .arg(review().moveCount());
}

QString ReviewModel::caveat() const
{
    return ReviewWording::caveat(review());
}

QString ReviewModel::accuracy() const
{
    return review().knownCount() > 0 && review().hasGrades() ? ReviewWording::accuracy(review())
                                                             : QString();
}

QStringList ReviewModel::gradeTitles()
{
    QStringList titles;
    for (const Grade grade : flaggedGrades)
        titles << ReviewWording::gradeTitle(grade);
    return titles;
}

QList<int> ReviewModel::gradeCounts() const
{
    QList<int> counts;
    for (const Grade grade : flaggedGrades)
        counts << review().count(grade);
    return counts;
}

QVariantList ReviewModel::costliestMoves() const
{
    QVariantList moves;
    for (const int number : m_costliest) {
        const MoveReview move = review().move(number).value_or(MoveReview());
        const Board board = m_controller.journal().game().stateAfter(number - 1).board;
        moves << QVariantMap{{u"position"_s, number - 1},
                             {u"heading"_s, ReviewWording::heading(number, move)},
                             {u"explanation"_s, ReviewWording::explanation(move)},
                             {u"exponents"_s, QVariant::fromValue(BoardModel::exponentsOf(board))},
                             {u"playedDirection"_s, static_cast<int>(move.played)},
                             {u"betterDirection"_s, static_cast<int>(move.best)}};
    }
    return moves;
}

bool ReviewModel::retrySettlesDaily() const
{
    return Session::isSettledByRetry(m_controller.journal());
}

void ReviewModel::refresh()
{
    emit changed();
    emit costliestMovesChanged();
    emit m_replay.changed();
}

bool ReviewModel::open(const QString& name)
{
    m_name = name;
    return m_notices.attempt(
        [&] { show(name.isEmpty() ? m_session.journal() : m_session.store().journalOf(name)); });
}

void ReviewModel::close()
{
    show(Journal(JournalHeader()));
}

bool ReviewModel::tryAgain()
{
    return m_notices.attempt([this] {
        m_session.retry(m_controller.journal(), m_replay.position(), m_name);
        m_notices.confirm(tr("Trying again. The original is kept."));
    });
}

void ReviewModel::show(Journal journal)
{
    m_controller.open(std::move(journal));
    m_costliest.clear();
    m_replay.showEnd();
    refresh();
}

void ReviewModel::showProgress()
{
    const std::vector<int> costliest = review().costliestMoves();
    if (std::exchange(m_costliest, costliest) != costliest)
        emit costliestMovesChanged();
    emit m_replay.changed();
    emit changed();
    if (!isComplete())
        return;
    if (!costliest.empty())
        m_replay.suggest(costliest.front() - 1);
    m_narrator.say(accuracy().isEmpty() ? summary()
                                        : tr("Accuracy %1. %2").arg(accuracy(), summary()));
}

} // namespace twenty48
