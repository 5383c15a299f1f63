#pragma once

#include "app/gui/game/game_model.h"
#include "core/learning/course.h"

namespace twenty48 {

/// How the game in progress stands against the player's Best and its next goal.
class ProgressModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(double best READ best NOTIFY changed FINAL)
    /// Whether this game has set it.
    Q_PROPERTY(bool holdsBest READ holdsBest NOTIFY changed FINAL)
    /// Whether it was set with no hint, and no different move after an undo.
    Q_PROPERTY(bool isBestClean READ isBestClean NOTIFY changed FINAL)
    Q_PROPERTY(QString timePlayed READ timePlayed NOTIFY changed FINAL)

    /// What the goal is part of, such as "Silver medal".
    Q_PROPERTY(QString goalCaption READ goalCaption NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    /// 0 if the goal is a score.
    Q_PROPERTY(int goalTile READ goalTile NOTIFY changed FINAL)
    /// From 0 to 1.
    Q_PROPERTY(double goalProgress READ goalProgress NOTIFY changed FINAL)
    /// How an attempt at a daily challenge stands against its goal; otherwise empty.
    Q_PROPERTY(QString dailyStanding READ dailyStanding NOTIFY changed FINAL)
    Q_PROPERTY(bool hasMedal READ hasMedal NOTIFY changed FINAL)
    /// Of today's challenge, whichever game is in progress.
    Q_PROPERTY(QString todaysGoal READ todaysGoal NOTIFY changed FINAL)

    /// What the player has achieved in the last few moves; empty if nothing.
    Q_PROPERTY(QString milestone READ milestone NOTIFY changed FINAL)

public:
    ProgressModel(const Session& session, const GameModel& game);

    double best() const { return static_cast<double>(m_session.playerBest().score); }
    bool holdsBest() const;
    bool isBestClean() const;
    QString timePlayed() const;
    QString dailyStanding() const;
    bool hasMedal() const { return medal() != Medal::None; }
    QString goalCaption() const;
    QString goal() const;
    int goalTile() const { return target().tile.value(); }
    double goalProgress() const;
    QString milestone() const;
    static QString todaysGoal();

signals:
    void changed();
    /// A grand milestone is 2048, or a best tile beyond it.
    void milestoneReached(bool isGrand);

private:
    enum class Milestone : std::uint8_t { None, BestTile, Medal, Chapter, Win };

    /// Of the daily challenge, if this game is a first attempt at one.
    Medal medal() const;
    /// While this game can still win one.
    std::optional<Medal> nextMedal() const;
    /// The chapter that this game ends, until its tile is made.
    std::optional<Chapter> openChapter() const;
    Peak target() const;
    Milestone milestoneOfLastMove() const;
    void followMove();
    void remember();

    const Session& m_session;
    // As of before the move that is being told of.
    Tile m_bestTile;
    Tile m_peakTile;
    std::optional<Medal> m_nextMedal;
    std::optional<Chapter> m_openChapter;

    Milestone m_milestone = Milestone::None;
    int m_movesSinceMilestone = 0;
};

} // namespace twenty48
