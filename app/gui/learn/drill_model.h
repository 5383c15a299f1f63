#pragma once

#include "app/gui/board/board_model.h"
#include "app/gui/shell/narrator.h"
#include "app/session/library.h"

namespace twenty48 {

/// An exercise of many moves, with new tiles: a mission or an endgame. It is no game, and leaves no
/// trace but in the learning log.
class DrillModel : public twenty48::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is only a base.")
    Q_PROPERTY(twenty48::Library* library MEMBER m_library REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    /// Its place in the course.
    Q_PROPERTY(int step MEMBER m_step NOTIFY changed FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// How it stands, or how it has ended.
    Q_PROPERTY(QString standing READ standing NOTIFY changed FINAL)
    /// The task, or what has just happened.
    Q_PROPERTY(QString comment READ comment NOTIFY changed FINAL)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed FINAL)
    Q_PROPERTY(bool succeeded READ hasSucceeded NOTIFY changed FINAL)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY changed FINAL)
    /// The number of the move to blame for a failure, or 0.
    Q_PROPERTY(int slip READ slip NOTIFY changed FINAL)
    /// The cell that the task is about, or -1.
    Q_PROPERTY(int ringedCell READ ringedCell NOTIFY changed FINAL)
    /// A Direction, or -1 unless it has been asked for.
    Q_PROPERTY(int bestDirection READ bestDirection NOTIFY changed FINAL)

public:
    virtual QString title() const = 0;
    virtual QString standing() const = 0;
    virtual QString comment() const = 0;
    virtual bool isPlayable() const = 0;
    virtual bool hasSucceeded() const = 0;
    virtual int moveCount() const = 0;
    virtual int slip() const = 0;
    virtual int ringedCell() const = 0;
    virtual int bestDirection() const = 0;

    Q_INVOKABLE virtual void move(twenty48::QmlDirection::Value swipe) = 0;
    Q_INVOKABLE virtual void takeBack(int moves) = 0;
    Q_INVOKABLE virtual void showBest() = 0;
    /// With other new tiles.
    Q_INVOKABLE virtual void restart() = 0;

signals:
    void changed();

protected:
    QString report() const { return tr("%1. %2").arg(standing(), comment()); }
    void readOut() const { m_narrator->tellOfBoards({{report(), shownBoard()}}); }

    Library* m_library = nullptr;
    Narrator* m_narrator = nullptr;
    int m_step = -1;
};

} // namespace twenty48
