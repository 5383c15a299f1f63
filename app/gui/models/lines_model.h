#pragma once

#include "app/gui/models/review_model.h"

namespace twenty48 {

/// A few moves from one board, and a cursor on them.
class LineBoard : public twenty48::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    /// The Direction of the next move, or -1.
    Q_PROPERTY(int direction READ direction NOTIFY changed FINAL)
    /// How the board stands.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    int direction() const;
    QString remark() const;
    const std::vector<Turn>& turns() const { return m_turns; }

    void start(const Turn& first);
    void add(const Turn& turn);
    /// It stays at its end, if it is shorter.
    void goTo(int step);

signals:
    void changed();

private:
    std::vector<Turn> m_turns;
    int m_step = 0;
};

/// What happened after a flagged move, beside how the coach would have played.
class LinesModel : public QObject {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(LinesModel)
    Q_PROPERTY(twenty48::LineBoard* played READ played CONSTANT FINAL)
    Q_PROPERTY(twenty48::LineBoard* better READ better CONSTANT FINAL)
    Q_PROPERTY(int step READ step NOTIFY changed FINAL)
    Q_PROPERTY(int length READ length NOTIFY changed FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed FINAL)

public:
    explicit LinesModel(Services& services);

    LineBoard* played() { return &m_played; }
    LineBoard* better() { return &m_better; }
    int step() const { return m_step; }
    int length() const;
    bool isPlaying() const { return m_playTimer.isActive(); }

    /// At the replay's move, which must be known. The review must stay open until close().
    Q_INVOKABLE void open(twenty48::ReviewModel* review);
    Q_INVOKABLE void close();
    /// Pauses too.
    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void readBoards();

signals:
    void changed();

private:
    void extendBetterLine();
    void moveCursor(int step);
    static QString describe(const QString& title, const LineBoard& line);

    Notices& m_notices;
    Narrator& m_narrator;
    const Game* m_game = nullptr;
    int m_firstNumber = 0;
    int m_step = 0;
    LineBoard m_played;
    LineBoard m_better;
    QTimer m_playTimer;
    std::unique_ptr<AsyncCoach> m_coach;
};

} // namespace twenty48
