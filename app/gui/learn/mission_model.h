#pragma once

#include "app/coaching/coach_service.h"
#include "app/gui/learn/drill_model.h"
#include "app/gui/shell/page_model.h"
#include "core/learning/course.h"

namespace twenty48 {

/// A mission of the course. The coach is asked only for a hint, and for what went wrong.
class MissionModel : public twenty48::DrillModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

public:
    void componentComplete() override;

    QString title() const override;
    QString standing() const override;
    QString comment() const override;
    bool isPlayable() const override { return m_run.outcome() == MissionRun::Outcome::Open; }
    bool hasSucceeded() const override { return m_run.outcome() == MissionRun::Outcome::Done; }
    int moveCount() const override { return static_cast<int>(m_run.turns().size()); }
    int slip() const override { return m_slip.number; }
    int ringedCell() const override;
    int bestDirection() const override;

    void move(QmlDirection::Value swipe) override;
    void takeBack(int moves) override;
    void showBest() override;
    void restart() override;

private:
    int missionIndex() const { return m_step < 0 ? 0 : courseSteps().at(m_step).index; }
    const Mission& mission() const { return allMissions()[missionIndex()]; }
    QString fault() const;
    void forgetAdvice();
    void lookForSlip();
    void takeGrades(const GradedMoves& moves);

    MissionRun m_run{mission(), 0};
    Hint m_hint;
    /// Number 0 if there is none.
    GradedMove m_slip;
    /// Of the moves that have been graded so far.
    GradedMove m_costliest;
    CoachService m_coach;
};

} // namespace twenty48
