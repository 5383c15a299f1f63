#pragma once

#include "app/coaching/coach_service.h"
#include "app/gui/analysis/analysis_model.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/page_model.h"
#include "app/session/library.h"
#include "core/learning/endgame_drill.h"

namespace twenty48 {

/// An endgame drill. It is no game, and leaves no trace but in the learning log.
class EndgameModel : public twenty48::BoardModel, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Library* library MEMBER m_library REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    /// Its place in endgameStarts.
    Q_PROPERTY(int start MEMBER m_startIndex FINAL)
    /// If there is one, the drill is of its board, which must be solved, and leaves no trace at
    /// all.
    Q_PROPERTY(twenty48::AnalysisModel* analysis MEMBER m_analysis FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// The exact chance, or how the drill has ended.
    Q_PROPERTY(QString standing READ standing NOTIFY changed FINAL)
    /// The task, and then what the latest move did.
    Q_PROPERTY(QString comment READ comment NOTIFY changed FINAL)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed FINAL)
    Q_PROPERTY(bool hasMoves READ hasMoves NOTIFY changed FINAL)
    /// The tile beside which the target is to be made.
    Q_PROPERTY(QList<int> markedCells READ markedCells NOTIFY changed FINAL)
    /// A Direction, or -1 unless it has been asked for.
    Q_PROPERTY(int bestDirection READ bestDirection NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString title() const;
    QString standing() const;
    QString comment() const;
    bool isPlayable() const { return m_drill && m_drill->outcome() == EndgameDrill::Outcome::Open; }
    bool hasMoves() const { return m_drill && !m_drill->steps().empty(); }
    QList<int> markedCells() const;
    int bestDirection() const;

    Q_INVOKABLE void move(twenty48::QmlDirection::Value swipe);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void showBest();
    Q_INVOKABLE void restart();

signals:
    void changed();

private:
    /// Returns whether it has kept the action for later.
    bool deferWhileSolving(const std::function<void()>& action);
    void takeSolution(const Solution& solution);
    void showChange();
    QString commentOn(const EndgameDrill::Step& step) const;

    Library* m_library = nullptr;
    Narrator* m_narrator = nullptr;
    int m_startIndex = 0;
    AnalysisModel* m_analysis = nullptr;
    /// Empty for a position of the player's own.
    std::optional<EndgameStart> m_named;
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
