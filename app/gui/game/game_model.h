#pragma once

#include "app/gui/board/board_model.h"
#include "app/session/session.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The game in progress: its board, as a QAbstractListModel, and all that a player does to it.
class GameModel : public twenty48::BoardModel {
    Q_OBJECT
    QML_NAMED_ELEMENT(GameModel)
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY changed FINAL)
    Q_PROPERTY(int highestTile READ highestTile NOTIFY changed FINAL)
    /// The first cell that holds it.
    Q_PROPERTY(int highestCell READ highestCell NOTIFY changed FINAL)
    Q_PROPERTY(State state READ state NOTIFY changed FINAL)
    Q_PROPERTY(QString stateTitle READ stateTitle NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed FINAL)
    /// These two are empty until the game is over.
    Q_PROPERTY(QString brokenRecords READ brokenRecords NOTIFY changed FINAL)
    Q_PROPERTY(QString timePlayed READ timePlayed NOTIFY changed FINAL)
    /// False on a board too small for 2048.
    Q_PROPERTY(bool isWinnable READ isWinnable NOTIFY changed FINAL)
    /// False for a replay that came with no times.
    Q_PROPERTY(bool isTimed READ isTimed NOTIFY changed FINAL)
    Q_PROPERTY(bool isFirstGame READ isFirstGame NOTIFY changed FINAL)
    /// Whether it was dealt in the ordinary way: no challenge, retry or chosen position.
    Q_PROPERTY(bool isPlain READ isPlain NOTIFY changed FINAL)
    Q_PROPERTY(bool matchesSettings READ matchesSettings NOTIFY changed FINAL)
    /// Of its daily challenge, or -1.
    Q_PROPERTY(int day READ day NOTIFY changed FINAL)
    Q_PROPERTY(bool wasOverAtLaunch READ wasOverAtLaunch CONSTANT FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// How many moves Redo could bring back.
    Q_PROPERTY(int undoneCount READ undoneCount NOTIFY changed FINAL)
    /// Whether another game has just been left for this one.
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed FINAL)

public:
    enum State {
        Playing = static_cast<int>(Status::Playing),
        Won = static_cast<int>(Status::Won),
        Ended = static_cast<int>(Status::Ended),
        Stuck = static_cast<int>(Status::Stuck)
    };
    Q_ENUM(State)

    explicit GameModel(Session& session);

    double score() const { return static_cast<double>(game().score()); }
    int moveCount() const { return game().moveCount(); }
    int highestTile() const { return game().board().highestTile().value(); }
    int highestCell() const;
    State state() const { return static_cast<State>(game().status()); }
    QString stateTitle() const;
    bool canUndo() const { return game().canUndo(); }
    bool canRedo() const { return game().canRedo(); }
    QString brokenRecords() const { return m_session.describeBrokenRecords(); }
    QString timePlayed() const;
    bool isWinnable() const { return m_session.game().setup().variant().isWinnable(); }
    bool isTimed() const { return m_session.journal().timeline().isKnown(); }
    bool isFirstGame() const { return m_isFirstGame; }
    bool isPlain() const { return game().setup().origin == Origin::Normal; }
    bool matchesSettings() const { return m_session.matchesSettings(); }
    int day() const { return dayOf(game().setup()).value_or(-1); }
    bool wasOverAtLaunch() const { return m_session.wasOverAtLaunch(); }
    QString title() const;
    int undoneCount() const { return static_cast<int>(game().moves().size()) - moveCount(); }
    bool canGoBack() const { return !m_session.leftGame().isEmpty(); }

    Q_INVOKABLE twenty48::Session::Assistance
    assistanceOf(twenty48::QmlDirection::Value direction) const;
    /// To the game that was left.
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void move(twenty48::QmlDirection::Value direction);
    Q_INVOKABLE void undo() { m_session.undo(); }
    Q_INVOKABLE void redo() { m_session.redo(); }
    Q_INVOKABLE void newGame() { m_session.startNewGame(); }
    Q_INVOKABLE void keepGoing() { m_session.keepGoing(); }
    Q_INVOKABLE void endAtWin() { m_session.endAtWin(); }
    /// Whether the player is at the board. The clock runs only then.
    Q_INVOKABLE void setActive(bool isActive) { m_session.setActive(isActive); }

signals:
    void changed();
    /// Any move of the player's own, with the largest tile that it made, or 0.
    void played(int largestMerge);

private:
    const Game& game() const { return m_session.game(); }
    void showNewGame();
    void catchUp();
    void followMove(const Turn& turn);
    void followUndo(const Turn& turn);

    Session& m_session;
    bool m_isFirstGame = false;
    /// Fast autoplay is not shown move by move. This runs while the rows are behind the game.
    QTimer m_catchUpTimer;
};

} // namespace twenty48
