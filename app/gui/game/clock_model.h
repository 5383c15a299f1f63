#pragma once

#include "app/gui/game/game_model.h"
#include "app/gui/game/split_row.h"
#include "app/settings/settings.h"

namespace twenty48 {

/// The live clock of the game in progress, and its splits against the player's best times.
class ClockModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(QString time READ time NOTIFY ticked FINAL)
    Q_PROPERTY(QString pace READ pace NOTIFY ticked FINAL)
    /// The newest first.
    Q_PROPERTY(QList<twenty48::SplitRow> splits MEMBER m_splits NOTIFY splitsChanged FINAL)
    /// The next tile, and the best time to it if there is one.
    Q_PROPERTY(QString aim MEMBER m_aim NOTIFY splitsChanged FINAL)

    /// The time of the race that the last move has won; empty once the player goes on.
    Q_PROPERTY(QString finish READ finish NOTIFY finishChanged FINAL)

public:
    ClockModel(Session& session, const Settings& settings, const GameModel& game);

    QString time() const;
    QString pace() const;
    QString finish() const;

    Q_INVOKABLE void playOn();

signals:
    void ticked();
    void splitsChanged();
    void finishChanged();

private:
    void refresh();
    void followMove();
    SplitRow rowOf(const Split& split) const;
    QString aim() const;

    Session& m_session;
    const Settings& m_settings;
    RecordTimes m_timesToBeat;
    QList<SplitRow> m_splits;
    QString m_aim;
    std::optional<Split> m_finish;
    /// Of the game, as of before the move that is being told of.
    std::size_t m_splitCount = 0;
    QTimer m_ticker;
};

} // namespace twenty48
