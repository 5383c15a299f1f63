#pragma once

#include "app/gui/models/services.h"

#include <QImage>

namespace twenty48 {

/// A result to show to others, as a picture or as a few lines of text.
class ShareModel : public QObject {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(ShareModel)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int bestTile READ bestTile NOTIFY changed FINAL)
    /// The tiles of the last position, row by row. Empty if it is not known.
    Q_PROPERTY(QList<int> tiles READ tiles NOTIFY changed FINAL)
    /// The moves and time of a game, or the goal and streak of a daily challenge.
    Q_PROPERTY(QStringList facts READ facts NOTIFY changed FINAL)
    /// Whether the system has a share sheet.
    Q_PROPERTY(bool canShare MEMBER m_canShare NOTIFY changed FINAL)

public:
    explicit ShareModel(Services& services);

    QString title() const;
    double score() const { return static_cast<double>(m_peak.score); }
    int bestTile() const { return m_peak.tile.value(); }
    QList<int> tiles() const;
    QStringList facts() const;

    /// An empty name means the game in progress. Returns false if the game cannot be read.
    Q_INVOKABLE bool open(const QString& name);
    /// Today's, as of the last scan.
    Q_INVOKABLE void openDailyResult();

    Q_INVOKABLE void copyText();
    /// What to ask of grabToImage(), and the picture that its answer makes.
    Q_INVOKABLE static QSize grabSize(double pixelRatio);
    Q_INVOKABLE static QImage pictureOf(const QImage& grabbed);
    Q_INVOKABLE void copyPicture(const QImage& picture);
    /// On a desktop, into the player's pictures, under a name that no file has.
    Q_INVOKABLE void savePicture(const QImage& picture);
    Q_INVOKABLE void share(const QImage& picture);

signals:
    void changed();

private:
    QString text() const;

    Services& m_services;
    Session& m_session;
    Notices& m_notices;
    bool m_canShare = false;
    /// Lets a friend play the same game.
    QString m_linkQuery;
    Peak m_peak;
    std::optional<Board> m_board;
    /// Nothing for a day's result, which may outlast its game.
    std::optional<GameSummary> m_game;
    /// If this is the result of a daily challenge.
    std::optional<Day> m_day;
    int m_streak = 0;
};

} // namespace twenty48
