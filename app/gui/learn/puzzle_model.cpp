#include "app/gui/learn/puzzle_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/course_wording.h"
#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"
#include "app/messages/review_wording.h"
#include "core/learning/puzzle_drawing.h"

namespace twenty48 {

void PuzzleModel::componentComplete()
{
    onLanguageChange(this, &PuzzleModel::changed);
    if (m_review)
        openKeyMoments();
    else if (const std::optional<Chapter> lesson = chapter())
        m_puzzles = lessonOf(*lesson);
    else
        openSitting();
    if (m_review || chapter())
        m_count = static_cast<int>(m_puzzles.size());
    show(0);
}

QString PuzzleModel::title() const
{
    if (const std::optional<Chapter> lesson = chapter())
        return CourseWording::title(*lesson);
    return m_review ? tr("Find the better move") : tr("Puzzles");
}

QString PuzzleModel::task() const
{
    if (!isReady())
        return tr("Loading…");
    if (const std::optional<Chapter> lesson = chapter())
        return CourseWording::text(*lesson, m_index).task;
    const std::optional<Direction> played = puzzle().played;
    if (!played)
        return tr("Only one move is good here. Swipe that way.");
    const std::array texts{
        tr("You swiped left. Find a better move."), tr("You swiped right. Find a better move."),
        tr("You swiped up. Find a better move."), tr("You swiped down. Find a better move.")};
    return texts.at(static_cast<std::size_t>(*played));
}

QString PuzzleModel::verdict() const
{
    if (!m_tried)
        return {};
    if (m_wasShown)
        return tr("The answer: %1").arg(HintWording::name(*m_tried));
    if (isSolved())
        return tr("That's it");
    if (chapter())
        return tr("Try another move");

    if (!puzzle().isJudged(*m_tried))
        return tr("Not judged. Try another move");
    const Grade grade = std::max(Grade::Inaccuracy, gradeOf(puzzle().lossOf(*m_tried).value_or(0)));
    return tr("%1. Try another move").arg(HintWording::name(grade));
}

QString PuzzleModel::feedback() const
{
    if (!m_tried)
        return {};
    const Puzzle& asked = puzzle();
    if (!asked.isJudged(*m_tried))
        return tr("The coach cannot tell how good %1 is here.").arg(HintWording::name(*m_tried));
    if (!isSolved()) {
        const Reason reason = asked.reasonAgainst(*m_tried);
        const bool needsFigure = !chapter() && reason.code == ReasonCode::Other;
        return joinSentences(
            {ReasonWording::sentence(reason),
             needsFigure ? ReviewWording::cost(*m_tried, asked.lossOf(*m_tried).value_or(0))
                         : QString()});
    }
    if (const std::optional<Chapter> lesson = chapter())
        return CourseWording::text(*lesson, m_index).moral;
    const Direction rival = asked.played.value_or(asked.runnerUp());
    const std::vector<Merit> merits = meritsOver(*m_tried, rival, asked.board, asked.rules);
    return merits.empty() ? ReviewWording::fault(
                                reasonsAgainst(rival, *m_tried, asked.board, asked.rules).front(),
                                asked.lossOf(rival).value_or(0))
                          : ReasonWording::sentence(merits.front());
}

QList<int> PuzzleModel::markedCells() const
{
    return m_tried && !isSolved() && puzzle().isJudged(*m_tried)
               ? cellsOf(puzzle().reasonAgainst(*m_tried))
               : QList<int>();
}

int PuzzleModel::wrongDirection() const
{
    return !isReady() || isSolved() ? -1 : arrowOf(m_tried ? m_tried : puzzle().played);
}

int PuzzleModel::answerDirection() const
{
    return isSolved() ? arrowOf(m_tried) : -1;
}

void PuzzleModel::openKeyMoments()
{
    const Game& game = m_review->game();
    std::vector<int> numbers = keyMomentsOf(m_review->review(), game);
    std::ranges::rotate(numbers, std::ranges::find(numbers, m_review->replay()->position() + 1));
    for (const int number : numbers)
        m_puzzles.push_back(Puzzle::of(m_review->review().move(number).value_or(MoveReview()),
                                       game.turn(number).before, game.setup().rules));
}

void PuzzleModel::openSitting()
{
    Library& library = m_session->library();
    m_puzzles = library.learningLog().unsolvedDrills();
    // At least one is always new.
    m_puzzles.resize(std::min<std::size_t>(m_puzzles.size(), puzzlesInASitting - 1));
    const Scan& scan = library.lastScan() ? *library.lastScan() : library.rescan();
    // Each puzzle that has been tried moves the seed on, so none comes twice.
    m_nextDraw = {puzzleLevelOf(scan.archive.games),
                  static_cast<Seed>(library.learningLog().puzzlesTriedSince(0))};
    connect(&m_coach, &CoachService::drew, this, [this](const Puzzle& puzzle) {
        const bool isAwaited = !isReady();
        m_puzzles.push_back(puzzle);
        if (isAwaited)
            show(m_index);
        drawNext();
    });
    connect(&m_coach, &CoachService::failed, this, [this](const QString& message) {
        m_session->library().notify(message);
        m_count = static_cast<int>(m_puzzles.size());
        if (isReady())
            emit changed();
        else
            emit failed();
    });
    drawNext();
}

void PuzzleModel::drawNext()
{
    if (std::ssize(m_puzzles) < m_count) {
        m_coach.ask(m_nextDraw);
        ++m_nextDraw.seed;
    }
}

void PuzzleModel::tryMove(QmlDirection::Value move)
{
    const auto direction = static_cast<Direction>(move);
    if (!isReady() || isSolved())
        return;
    if (puzzle().lossOf(direction)) {
        take(direction);
    } else {
        emit blocked(move);
        m_narrator->tellOfBlocked(direction);
    }
}

void PuzzleModel::showAnswer()
{
    if (!isReady() || isSolved())
        return;
    m_wasShown = true;
    take(puzzle().best());
}

bool PuzzleModel::next()
{
    if (m_index + 1 >= m_count)
        return false;
    show(m_index + 1);
    return true;
}

void PuzzleModel::playOn()
{
    m_session->startNewGame({.position = puzzle().board, .rules = puzzle().rules});
    m_session->keepGoing();
    m_session->play(m_tried.value_or(puzzle().best()));
}

void PuzzleModel::show(int index)
{
    m_index = index;
    m_tried.reset();
    m_wasShown = false;
    showDealt(isReady() ? puzzle().board : Board());
    emit changed();
    if (isReady())
        m_narrator->tellOfBoards({{task(), puzzle().board}});
}

void PuzzleModel::take(Direction direction)
{
    Library& library = m_session->library();
    if (!chapter() && !m_tried)
        library.noteAttempt(LearningLog::nameOf(puzzle()),
                            !m_wasShown && puzzle().accepts(direction));
    m_tried = direction;
    if (isSolved()) {
        // With no new tile, so that nothing but the move's own effect shows.
        showTurn(
            {{direction, {}}, puzzle().board, slide(puzzle().board, direction, puzzle().rules)});
        if (chapter() && m_index + 1 == m_count)
            library.noteAttempt(courseSteps().at(m_step).name, true);
    }
    emit changed();
    m_narrator->say(tr("%1. %2").arg(verdict(), feedback()));
}

} // namespace twenty48
