#include "app/messages/course_wording.h"

namespace twenty48 {

QString CourseWording::title(Chapter chapter)
{
    const std::array titles{tr("Keep a corner"), tr("Fill its row"), tr("Build the chain"),
                            tr("Get out of trouble"), tr("Turn the chain")};
    return titles.at(static_cast<std::size_t>(chapter));
}

QString CourseWording::summary(Chapter chapter)
{
    const std::array summaries{tr("Give your largest tile a home"), tr("A full row cannot slide"),
                               tr("Each tile beside its double"), tr("Look one tile ahead"),
                               tr("The second row runs the other way")};
    return summaries.at(static_cast<std::size_t>(chapter));
}

CourseWording::StepText CourseWording::text(Chapter chapter, int board)
{
    const std::array<StepText, allChapters.size() * boardsPerLesson> texts{
        StepText{tr("A large tile is least in the way in a corner. Slide the 256 into one."),
                 tr("That corner is now its home for the whole game.")},
        StepText{tr("Now keep it there. Make any move that leaves the 128 where it is."),
                 tr("Left and Down can never move it, so use those two most.")},
        StepText{tr("The 256 has been pulled away. Put it back before a new tile takes its place."),
                 tr("When it has to leave, bring it back with the very next move.")},

        StepText{tr("One gap in the bottom row lets the 256 slide out. Fill the gap."),
                 tr("The row is full, with no pair in it, so it cannot slide.")},
        StepText{tr("A full row gives you a third safe direction. Use it to put one 16 above the "
                    "other."),
                 tr("With the row full, only Up is dangerous.")},
        StepText{tr("A merge has opened the row again. Mend that before anything else."),
                 tr("After each merge in the row, fill it again.")},

        StepText{tr("Each tile in the row is half of the one before: a chain. Feed its small end."),
                 tr("Now the two 32s can join, and then the two 64s.")},
        StepText{tr("Tiles join only when they meet. Bring the two 32s together."),
                 tr("Look for the largest pair that you can line up.")},
        StepText{tr("Join the two 64s, and keep the 256 at home."),
                 tr("Always join toward the corner, and the chain folds into it.")},

        StepText{
            tr("The board is nearly full, so room comes first. Join as many tiles as you can."),
            tr("Two merges, two more free cells.")},
        StepText{tr("One more tile could lock the board so that only Up is left. Avoid that."),
                 tr("Beware of full rows with nothing above them.")},
        StepText{tr("One cell is left. Find the move after which no new tile can end the game."),
                 tr("Before each move on a full board, ask what the worst new tile would do.")},
        StepText{
            tr("The row is full, so the chain turns up at its small end. Put the 32 above the 64."),
            tr("The second row runs from right to left.")},
        StepText{tr("Join the two 32s where the chain turns."),
                 tr("In the second row, join toward the right.")},
        StepText{tr("Now drop the 64 into the row."),
                 tr("It can fold all the way to the corner.")}};
    return texts.at(static_cast<std::size_t>(chapter) * boardsPerLesson + board);
}

QString CourseWording::title(const CourseStep& step)
{
    switch (step.kind) {
    case CourseStep::Kind::Lesson:
        return tr("The idea");
    case CourseStep::Kind::Game:
        return tr("Make %1 with the coach")
            .arg(targetOf(step.chapter.value_or(Chapter::Corner)).value());
    case CourseStep::Kind::Mission: {
        const std::array titles{
            tr("Hold the corner"),  tr("Grow at home"),    tr("Lock the row"),     tr("Free the 2"),
            tr("Feed the chain"),   tr("Fold it to 2048"), tr("Get the 512 home"), tr("Make room"),
            tr("When Up is right"), tr("Round the bend"),  tr("The whole snake")};
        return titles.at(step.index);
    }
    case CourseStep::Kind::Endgame:
        break;
    }
    const EndgameStart& start = endgameStarts.at(step.index);
    return (start.formation == DrillFormation::Perimeter ? tr("Perimeter, to %1")
                                                         : tr("Snake, to %1"))
        .arg(start.problem().target.value());
}

QString CourseWording::task(int mission)
{
    const std::array tasks{
        tr("Keep the 128 in its corner to the end. Use Left and Down whenever you can."),
        tr("Make 256 in the corner. Keep your next largest tiles beside the 128."),
        tr("End 15 moves with the bottom row full and no pair in it. Fill each gap at once."),
        tr("Put the bottom row in order of size. Feed the 2 from above until it has caught up."),
        tr("Make 1024 in the corner. Grow the row's last tile first."),
        tr("Make 2048 in the corner. Keep each tile beside its double."),
        tr("Get the 512 into the corner. Fill its column so that it cannot move, lift the small "
           "tile out with Up, then go Left."),
        tr("Get six cells free. Prefer the move that sets up the most merges."),
        tr("Keep the 1024 in its corner to the end. While its column is full, Up cannot move it."),
        tr("Make 256 at the end of the row. Build the second row from the right."),
        tr("Make 4096 in the corner. Join the second row to the right, then the first to the "
           "left.")};
    return tasks.at(mission);
}

} // namespace twenty48
