#pragma once

#include "app/gui/models/board_model.h"
#include "app/gui/models/services.h"
#include "core/learning/endgame_drill.h"

#include <future>

namespace twenty48 {

/// An endgame drill. It is no game, and leaves no trace but in the learning log.
class EndgameModel : public twenty48::BoardModel {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(EndgameModel)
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
    explicit EndgameModel(Services& services);
    ~EndgameModel() override { close(); }

    QString title() const;
    QString standing() const;
    QString comment() const;
    bool isPlayable() const { return m_drill && m_drill->outcome() == EndgameDrill::Outcome::Open; }
    bool hasMoves() const { return m_drill && !m_drill->steps().empty(); }
    QList<int> markedCells() const;
    int bestDirection() const;

    /// By its place in endgameStarts.
    Q_INVOKABLE void open(int start);
    /// Frees the solver.
    Q_INVOKABLE void close();
    Q_INVOKABLE void move(twenty48::QmlDirection::Value swipe);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void showBest();
    Q_INVOKABLE void restart();

signals:
    void changed();

private:
    void collectDrill();
    void showChange();
    static QString commentOn(const EndgameDrill::Step& step);

    Tutor& m_tutor;
    Narrator& m_narrator;
    EndgameStart m_start = endgameStarts.front();
    std::atomic<bool> m_isCancelled = false;
    std::future<std::unique_ptr<EndgameDrill>> m_solving;
    QTimer m_collectTimer;
    /// Null until it is solved.
    std::unique_ptr<EndgameDrill> m_drill;
    /// Those made meanwhile.
    QList<QmlDirection::Value> m_earlySwipes;
    std::optional<Direction> m_refused;
    bool m_showsBest = false;
    bool m_wasHelped = false;
};

} // namespace twenty48
