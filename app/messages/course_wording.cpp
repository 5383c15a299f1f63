#include "app/messages/course_wording.h"

namespace twenty48 {

QString CourseWording::title(Lesson lesson)
{
    const std::array titles{tr("Keep a corner"), tr("Fill its row"), tr("Build the chain"),
                            tr("Get out of trouble")};
    return titles.at(static_cast<std::size_t>(lesson));
}

QString CourseWording::summary(Lesson lesson)
{
    const std::array summaries{tr("Give your largest tile a home"), tr("A full row cannot slide"),
                               tr("Each tile beside its double"), tr("Look one tile ahead")};
    return summaries.at(static_cast<std::size_t>(lesson));
}

CourseWording::StepText CourseWording::text(Lesson lesson, int step)
{
    const std::array<StepText, allLessons.size() * stepsPerLesson> texts{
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
                 tr("Before each move on a full board, ask what the worst new tile would do.")}};
    return texts.at(static_cast<std::size_t>(lesson) * stepsPerLesson + step);
}

QString CourseWording::title(const EndgameStart& start)
{
    return (start.formation == DrillFormation::Perimeter ? tr("Perimeter, to %1")
                                                         : tr("Snake, to %1"))
        .arg(start.problem().target.value());
}

QString CourseWording::summary(const EndgameStart& start)
{
    return start.formation == DrillFormation::Perimeter ? tr("Eight large tiles in a block")
                                                        : tr("Eight large tiles in two rows");
}

} // namespace twenty48
