#pragma once

#include "app/coaching/coach_service.h"
#include "app/gui/review/review_model.h"
#include "app/gui/shell/narrator.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"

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
class LinesModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    Q_PROPERTY(twenty48::Narrator* narrator MEMBER m_narrator REQUIRED FINAL)
    /// The lines start at its replay's move, which must be known.
    Q_PROPERTY(twenty48::ReviewModel* review MEMBER m_review REQUIRED FINAL)
    Q_PROPERTY(twenty48::LineBoard* played READ played CONSTANT FINAL)
    Q_PROPERTY(twenty48::LineBoard* better READ better CONSTANT FINAL)
    Q_PROPERTY(int step READ step NOTIFY changed FINAL)
    Q_PROPERTY(int length READ length NOTIFY changed FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed FINAL)

public:
    void componentComplete() override;

    LineBoard* played() { return &m_played; }
    LineBoard* better() { return &m_better; }
    int step() const { return m_step; }
    int length() const;
    bool isPlaying() const { return m_playTimer.isActive(); }

    /// Pauses too.
    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void readBoards();

signals:
    void changed();

private:
    void start();
    void extendBetterLine();
    void moveCursor(int step);
    static QString describe(const QString& title, const LineBoard& line);

    Notices* m_notices = nullptr;
    Narrator* m_narrator = nullptr;
    ReviewModel* m_review = nullptr;
    /// A copy, because the two pages may close in either order.
    Game m_game{GameSetup()};
    int m_firstNumber = 0;
    int m_step = 0;
    LineBoard m_played;
    LineBoard m_better;
    QTimer m_playTimer;
    CoachService m_coach;
};

} // namespace twenty48
