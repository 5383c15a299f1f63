#include "app/gui/analysis/analysis_model.h"

#include "app/messages/review_wording.h"
#include "app/messages/wording.h"

#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace twenty48 {

void AnalysisModel::componentComplete()
{
    onLanguageChange(this, &AnalysisModel::changed);
    m_hints = std::make_unique<HintGiver>(*m_session, m_coach);
    m_hint.follow(*m_hints);
    connect(m_hints.get(), &HintGiver::given, this, &AnalysisModel::takeHint);
    connect(&m_coach, &CoachService::failed, this, &AnalysisModel::pause);
    m_coachPace.setInterval(900ms);
    m_coachPace.callOnTimeout(this, &AnalysisModel::playCoachMove);
    if (m_review) {
        connect(&replay(), &ReplayModel::cursorMoved, this, &AnalysisModel::followReplay);
        connect(&replay(), &ReplayModel::changed, this, &AnalysisModel::changed);
        followReplay(replay().position());
    }
}

QString AnalysisModel::heading() const
{
    if (m_line.length() == 0)
        return tr("Try any move");
    const SideLine::Step& last = m_line.steps().back();
    return tr("%1: %2").arg(HintWording::name(last.direction()),
                            HintWording::verdict(last.advice, last.direction()));
}

QString AnalysisModel::comment() const
{
    if (m_line.length() == 0)
        return tr("Rules: %1. A game from here is practice.")
            .arg(Wording::rulesTitle(rulesName(rules())));
    QStringList sentences{lastMoveComment()};
    if (m_startsInGame && m_review && m_review->isComplete()) {
        const int position = replay().position();
        const int compared = std::min(m_line.length(), replay().length() - position);
        if (const std::optional<double> kept = m_line.keptBy(compared); kept && compared > 0) {
            sentences
                << tr("Luck aside, this line keeps %1 of your prospects, where the game kept %2.")
                       .arg(
                           HintWording::chance(*kept),
                           HintWording::chance(keptByGame(m_review->review(), position, compared)));
        }
    }
    if (!isPlayable())
        sentences << tr("No move is left.");
    return joinSentences(sentences);
}

QString AnalysisModel::lastMoveComment() const
{
    const SideLine::Step& last = m_line.steps().back();
    const Board& before = last.turn.before;
    if (gradeOf(last.loss()) > Grade::Good)
        return ReviewWording::fault(
            reasonsAgainst(last.direction(), last.advice, before, rules()).front(), last.loss());
    // Where the line parts from the game, what matters is how it differs.
    const int played =
        m_startsInGame && m_review && m_line.length() == 1 ? replay().playedDirection() : -1;
    std::vector<Merit> merits;
    if (played >= 0)
        merits = meritsOver(last.direction(), static_cast<Direction>(played), before, rules());
    if (merits.empty() && last.direction() == last.advice.best)
        merits = explain(last.advice, before, rules()).merits;
    return merits.empty() ? QString() : ReasonWording::sentence(merits.front());
}

void AnalysisModel::take(const BoardModel* model)
{
    pause();
    if (model->shownBoard() == shownBoard())
        return;
    m_line = {model->shownBoard(),
              m_review ? m_review->game().setup().rules : m_settings->variant().rules,
              QRandomGenerator::global()->generate64()};
    m_startsInGame = false;
    showAtRest(m_line.board());
    startAdvice();
}

void AnalysisModel::move(QmlDirection::Value swipe)
{
    if (isPlaying())
        pause();
    if (isInGame() && m_waitingMoves.isEmpty() && replay().playedDirection() == swipe) {
        replay().step(1);
        return;
    }
    m_waitingMoves << static_cast<Direction>(swipe);
    playWaitingMove();
}

void AnalysisModel::step(int direction)
{
    if (isInGame()) {
        replay().step(direction);
        return;
    }
    if (isPlaying() || direction < 0)
        pause();
    if (direction > 0 && !m_isWithheld) {
        m_waitingMoves << std::nullopt;
        playWaitingMove();
    } else if (direction < 0 && m_line.length() > 0) {
        showUndo(m_line.takeBack());
        startAdvice();
        m_narrator->read(this);
    }
}

void AnalysisModel::togglePlaying()
{
    if (isPlaying())
        pause();
    else if (isInGame())
        replay().togglePlaying();
    else
        playBetterLine();
}

void AnalysisModel::pause()
{
    m_waitingMoves.clear();
    m_coachMovesLeft = 0;
    m_coachPace.stop();
    if (m_review)
        replay().pause();
    emit changed();
}

void AnalysisModel::playBetterLine()
{
    m_coachMovesLeft = SideLine::shownLength;
    m_coachPace.start();
    emit changed();
}

void AnalysisModel::playCoachMove()
{
    if (!isPlayable() || m_isWithheld) {
        pause();
    } else if (m_waitingMoves.isEmpty()) {
        if (--m_coachMovesLeft == 0)
            m_coachPace.stop();
        m_waitingMoves << std::nullopt;
        playWaitingMove();
    }
}

void AnalysisModel::askCoach()
{
    if (!isPlayable())
        return;
    m_isWithheld = false;
    m_readsHint = true;
    m_hints->ask(shownBoard(), rules());
    emit changed();
}

void AnalysisModel::play()
{
    if (isPlayable())
        m_session->startNewGame({.position = shownBoard(), .rules = rules()});
}

void AnalysisModel::followReplay(int from)
{
    const Game& game = m_review->game();
    const int position = replay().position();
    showStep(game, isInGame() ? from : position, position);
    m_line = {game, position};
    m_startsInGame = true;
    m_waitingMoves.clear();
    m_coachMovesLeft = 0;
    m_coachPace.stop();
    startAdvice();
}

void AnalysisModel::startAdvice()
{
    m_hints->clear();
    m_readsHint = false;
    const bool isWanted = isPlayable() && !(m_review && replay().isPlaying());
    m_isWithheld = isWanted && !m_session->isAdviceFreeOn(shownBoard());
    if (m_isWithheld)
        m_waitingMoves.clear();
    else if (isWanted)
        m_hints->ask(shownBoard(), rules());
    emit changed();
}

void AnalysisModel::takeHint(const Hint& hint)
{
    if (m_readsHint)
        m_narrator->tellOfHint(hint);
    emit changed();
    playWaitingMove();
}

void AnalysisModel::playWaitingMove()
{
    if (!isPlayable())
        m_waitingMoves.clear();
    if (!m_waitingMoves.isEmpty() && !m_hints->hasHint()) {
        m_isWithheld = false;
        m_hints->ask(shownBoard(), rules());
    }
    while (!m_waitingMoves.isEmpty() && m_hints->hasHint()) {
        const Advice advice = m_hints->hint().advice;
        const Direction direction =
            m_waitingMoves.takeFirst().value_or(advice.best.value_or(Direction::Left));
        if (advice.valueOf(direction)) {
            const Turn turn = m_line.play(direction, advice);
            showTurn(turn);
            startAdvice();
            m_narrator->tellOfTurn(turn, tr("%1. %2").arg(heading(), comment()));
        } else {
            emit blocked(static_cast<QmlDirection::Value>(direction));
            m_narrator->tellOfBlocked(direction);
        }
    }
}

} // namespace twenty48
