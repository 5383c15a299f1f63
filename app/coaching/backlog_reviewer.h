#pragma once

#include "app/coaching/game_reviewer.h"

namespace twenty48 {

class Library;
struct Scan;

/// Reviews the player's recent games that the learning log lacks, and adds them to it.
class BacklogReviewer : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t recentGameCount = 10;

    /// The game of that name is left out unless it is over.
    BacklogReviewer(Library& library, const Scan& scan, const QString& inProgress);

    int gamesLeft() const { return static_cast<int>(m_waiting.size()) + m_reviewer.isRunning(); }

signals:
    void gamesLeftChanged();

private:
    void reviewNext();

    Library& m_library;
    QStringList m_waiting;
    GameReviewer m_reviewer;
};

} // namespace twenty48
