#pragma once

#include "app/coaching/coach_service.h"
#include "app/gui/analysis/analysis_model.h"
#include "app/gui/learn/drill_model.h"
#include "app/gui/shell/page_model.h"
#include "core/learning/endgame_drill.h"

namespace twenty48 {

/// An endgame, played against its exact chances.
class EndgameModel : public twenty48::DrillModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    /// If there is one, the drill is of its board, which must be solved, and leaves no trace at
    /// all.
    Q_PROPERTY(twenty48::AnalysisModel* analysis MEMBER m_analysis FINAL)

public:
    void componentComplete() override;

    QString title() const override;
    QString standing() const override;
    QString comment() const override;
    bool isPlayable() const override
    {
        return m_drill && m_drill->outcome() == EndgameDrill::Outcome::Open;
    }
    bool hasSucceeded() const override
    {
        return m_drill && m_drill->outcome() == EndgameDrill::Outcome::Made;
    }
    int moveCount() const override
    {
        return m_drill ? static_cast<int>(m_drill->steps().size()) : 0;
    }
    int slip() const override;
    int ringedCell() const override;
    int bestDirection() const override;

    void move(QmlDirection::Value swipe) override;
    void takeBack(int moves) override;
    void showBest() override;
    void restart() override;

private:
    /// Returns whether it has kept the action for later.
    bool deferWhileSolving(const std::function<void()>& action);
    void takeSolution(const Solution& solution);
    void showChange();
    QString commentOn(const EndgameDrill::Step& step) const;

    AnalysisModel* m_analysis = nullptr;

    SolveRequest m_start;
    /// Null until its start is solved.
    std::unique_ptr<EndgameDrill> m_drill;
    /// Played once the board after it is solved.
    std::optional<Turn> m_nextTurn;
    QList<std::function<void()>> m_deferred;
    std::optional<Direction> m_refused;
    bool m_showsBest = false;
    bool m_wasHelped = false;
    CoachService m_coach;
};

} // namespace twenty48
