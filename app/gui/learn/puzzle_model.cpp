#include "app/gui/learn/puzzle_model.h"

#include "app/gui/board/marks.h"
#include "app/messages/course_wording.h"
#include "app/messages/hint_wording.h"
#include "app/messages/reason_wording.h"
#include "app/messages/review_wording.h"

namespace twenty48 {

void PuzzleModel::componentComplete()
{
    onLanguageChange(this, &PuzzleModel::changed);
    if (m_review)
        openKeyMoments();
    else if (m_firstLesson >= 0)
        openLesson(m_firstLesson);
    else
        openDrills();
}

QString PuzzleModel::title() const
{
    if (m_lesson)
        return CourseWording::title(*m_lesson);
    return m_numbers.empty() ? tr("Your mistakes") : tr("Find the better move");
}

QString PuzzleModel::task() const
{
    if (m_lesson)
        return CourseWording::text(*m_lesson, m_index).task;
    const QString played = HintWording::name(puzzle().played.value_or(Direction::Left));
    return m_numbers.empty()
               ? tr("In one of your games you played %1 here. Find a better move.").arg(played)
               : tr("At move %1 you played %2. Find a better move.")
                     .arg(m_numbers[m_index])
                     .arg(played);
}

QString PuzzleModel::verdict() const
{
    if (!m_tried)
        return {};
    if (m_lesson)
        return isSolved() ? tr("That's it") : tr("Try another move");
    if (isSolved())
        return HintWording::name(m_tried == puzzle().best() ? Grade::Best : Grade::Good);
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
        const bool needsFigure = !m_lesson && reason.chance == 0;
        return joinSentences(
            {ReasonWording::sentence(reason),
             needsFigure ? ReviewWording::cost(*m_tried, asked.lossOf(*m_tried).value_or(0))
                         : QString()});
    }
    if (!asked.played)
        return CourseWording::text(m_lesson.value_or(Lesson::Corner), m_index).moral;
    const Reason avoided =
        reasonsAgainst(*asked.played, *m_tried, asked.board, asked.rules).front();
    return joinSentences({tr("%1 beats the move that you played.").arg(HintWording::name(*m_tried)),
                          ReviewWording::fault(avoided, asked.lossOf(*asked.played).value_or(0))});
}

QString PuzzleModel::nextTitle() const
{
    if (!isSolved())
        return tr("Skip");
    if (m_index + 1 < count())
        return tr("Next");
    return hasNextLesson() ? tr("Next lesson") : tr("Done");
}

QList<int> PuzzleModel::markedCells() const
{
    return m_tried && !isSolved() && puzzle().isJudged(*m_tried)
               ? cellsOf(puzzle().reasonAgainst(*m_tried))
               : QList<int>();
}

int PuzzleModel::wrongDirection() const
{
    return isSolved() ? -1 : arrowOf(m_tried ? m_tried : puzzle().played);
}

int PuzzleModel::answerDirection() const
{
    return m_showsAnswer && !isSolved() ? arrowOf(puzzle().best()) : -1;
}

void PuzzleModel::openKeyMoments()
{
    const Game& game = m_review->game();
    std::vector<int> numbers = keyMomentsOf(m_review->review(), game);
    std::ranges::rotate(numbers, std::ranges::find(numbers, m_review->replay()->position() + 1));
    std::vector<Puzzle> puzzles;
    puzzles.reserve(numbers.size());
    for (const int number : numbers) {
        puzzles.push_back(Puzzle::of(m_review->review().move(number).value_or(MoveReview()),
                                     game.turn(number).before, game.setup().rules));
    }
    open(std::move(puzzles), std::nullopt, std::move(numbers));
}

void PuzzleModel::openDrills()
{
    constexpr std::size_t drillsInASitting = 5;
    std::vector<Puzzle> drills = m_library->learningLog().unsolvedDrills();
    if (drills.empty()) {
        emit failed();
        return;
    }
    drills.resize(std::min(drills.size(), drillsInASitting));
    open(std::move(drills), std::nullopt, {});
}

void PuzzleModel::openLesson(int lesson)
{
    open(stepsOf(allLessons.at(lesson)), allLessons.at(lesson), {});
}

void PuzzleModel::tryMove(QmlDirection::Value move)
{
    const auto direction = static_cast<Direction>(move);
    if (isSolved())
        return;
    if (!puzzle().lossOf(direction)) {
        emit blocked(move);
        m_narrator->tellOfBlocked(direction);
        return;
    }
    noteFirstAttempt(puzzle().accepts(direction));
    m_tried = direction;
    if (isSolved()) {
        // With no new tile, so that nothing but the move's own effect shows.
        showTurn(
            {{direction, {}}, puzzle().board, slide(puzzle().board, direction, puzzle().rules)});
        if (m_lesson && ++m_solvedCount == count())
            m_library->noteAttempt(lessonNames.of(*m_lesson), true);
    }
    emit changed();
    m_narrator->say(tr("%1. %2").arg(verdict(), feedback()));
}

void PuzzleModel::showAnswer()
{
    if (isSolved())
        return;
    noteFirstAttempt(false);
    m_showsAnswer = true;
    emit changed();
    m_narrator->say(HintWording::suggestion({.best = puzzle().best()}));
}

bool PuzzleModel::next()
{
    // So that it goes to the back of the queue.
    noteFirstAttempt(false);
    if (m_index + 1 < count())
        show(m_index + 1);
    else if (isSolved() && hasNextLesson())
        openLesson(static_cast<int>(m_lesson.value_or(Lesson::Corner)) + 1);
    else
        return false;
    return true;
}

void PuzzleModel::open(std::vector<Puzzle> puzzles, std::optional<Lesson> lesson,
                       std::vector<int> numbers)
{
    m_puzzles = std::move(puzzles);
    m_lesson = lesson;
    m_numbers = std::move(numbers);
    m_solvedCount = 0;
    show(0);
}

void PuzzleModel::show(int index)
{
    m_index = index;
    m_tried.reset();
    m_showsAnswer = false;
    showDealt(puzzle().board);
    emit changed();
    m_narrator->tellOfBoards({{task(), puzzle().board}});
}

void PuzzleModel::noteFirstAttempt(bool isSolved)
{
    if (!m_lesson && !m_tried && !m_showsAnswer)
        m_library->noteAttempt(LearningLog::nameOf(puzzle()), isSolved);
}

} // namespace twenty48
