#pragma once

#include "app/messages/course_wording.h"
#include "app/session/session.h"

#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// What it takes to open a step of the course, by its place there.
class CourseSteps : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Course)
    QML_SINGLETON
    Q_PROPERTY(int count READ count CONSTANT FINAL)

public:
    /// As CourseStep::Kind.
    enum Kind { Lesson, Mission, Game, Endgame };
    Q_ENUM(Kind)

    static int count() { return static_cast<int>(courseSteps().size()); }
    Q_INVOKABLE static twenty48::CourseSteps::Kind kindOf(int step)
    {
        return static_cast<Kind>(courseSteps().at(step).kind);
    }
    /// Unless that game is in progress already.
    Q_INVOKABLE static void startGame(twenty48::Session* session, int step)
    {
        const Chapter chapter = courseSteps().at(step).chapter.value_or(Chapter::Corner);
        const auto& game = session->game();
        if (chapterEndedBy(game.setup()) == chapter && !game.isOver() &&
            game.board().highestTile() < targetOf(chapter))
            return;
        session->startNewGame({.position = gameStartOf(chapter), .rules = Rules()});
        session->keepGoing();
    }
};

} // namespace twenty48
