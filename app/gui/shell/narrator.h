#pragma once

#include "app/gui/board/board_model.h"
#include "core/review/reasons/hint.h"

#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class CoachedGame;
class HintsAndAutoplay;
class Session;

/// Tells the game in words, for a screen reader.
class Narrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")

public:
    Narrator(const Session& session, const HintsAndAutoplay& coach, const CoachedGame& coachedGame);

    Q_INVOKABLE void readBoard();
    /// Rows count from 0. One that the board lacks is not read.
    Q_INVOKABLE void readRow(int row);
    /// A board other than the game's.
    Q_INVOKABLE void read(const twenty48::BoardModel* model);

    void say(const QString& text) { emit said(text); }
    void readCell(const Board& board, Cell cell);
    void tellOfHint(const Hint& hint);
    // These three are for boards other than the game's.
    void tellOfTurn(const Turn& turn, const QString& comment);
    void tellOfBlocked(Direction direction);
    void tellOfBoards(const QList<std::pair<QString, Board>>& titledBoards);

signals:
    void said(const QString& text);
    /// What was last said should not be read again.
    void withdrawn();

private:
    /// Adds how the game stands, if it has just stopped.
    void tell(QStringList sentences);
    void tellOfAutoplay(bool isAutoplaying);
    static QString describeRow(const Board& board, int index);
    static QStringList describeRows(const Board& board);
    static QStringList describe(const Turn& turn);

    const Session& m_session;
    bool m_wasAsking;
};

} // namespace twenty48
