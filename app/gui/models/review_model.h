#pragma once

#include "app/gui/models/replay_model.h"
#include "app/gui/models/services.h"

namespace twenty48 {

/// The review of a whole game, as it fills in.
class ReviewModel : public QObject {
    Q_OBJECT
    TWENTY48_PAGE_MODEL(ReviewModel)
    Q_PROPERTY(twenty48::ReplayModel* replay READ replay CONSTANT FINAL)
    /// Empty for the game in progress.
    Q_PROPERTY(QString gameName MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed FINAL)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY changed FINAL)
    /// The verdict, or how far the review has come.
    Q_PROPERTY(QString summary READ summary NOTIFY changed FINAL)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed FINAL)
    /// Empty while no move is known.
    Q_PROPERTY(QString accuracy READ accuracy NOTIFY changed FINAL)
    /// The replay's position at each.
    Q_PROPERTY(QList<int> keyMoments READ keyMoments NOTIFY storyChanged FINAL)
    /// Each with a `title`, a `detail` and the number of its `lesson`.
    Q_PROPERTY(QVariantList habits READ habits NOTIFY storyChanged FINAL)
    /// Of the flagged grades, the mildest first.
    Q_PROPERTY(QStringList gradeTitles READ gradeTitles NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> gradeCounts READ gradeCounts NOTIFY changed FINAL)
    /// The worst first, each with `exponents` and what ReplayModel has at its `position`.
    Q_PROPERTY(QVariantList costliestMoves READ costliestMoves NOTIFY costliestMovesChanged FINAL)
    /// Whether trying again would settle the result of a daily challenge.
    Q_PROPERTY(bool retrySettlesDaily READ retrySettlesDaily NOTIFY changed FINAL)
    Q_PROPERTY(int mostCostlyMoves READ mostCostlyMoves CONSTANT FINAL)

public:
    explicit ReviewModel(Services& services);

    const Review& review() const { return m_controller.review(); }
    const Game& game() const { return m_controller.journal().game(); }
    ReplayModel* replay() { return &m_replay; }
    bool isRunning() const { return m_controller.isRunning(); }
    bool isComplete() const { return review().isComplete(); }
    double progress() const;
    QString summary() const;
    QString caveat() const;
    QString accuracy() const;
    QList<int> keyMoments() const;
    QVariantList habits() const;
    static QStringList gradeTitles();
    QList<int> gradeCounts() const;
    QVariantList costliestMoves() const;
    bool retrySettlesDaily() const;
    static int mostCostlyMoves() { return Review::mostCostlyMoves; }

    /// Has every property read again.
    void refresh();

    /// An empty name means the game in progress. Returns false if the game cannot be read.
    Q_INVOKABLE bool open(const QString& name);
    Q_INVOKABLE void close();
    /// The story keeps the replay on a key moment, and names no better move.
    Q_INVOKABLE void tellStory(bool tellsStory);
    Q_INVOKABLE void cancel() { m_controller.stop(); }
    Q_INVOKABLE void resume() { m_controller.resume(); }
    /// From the replay's position. Returns whether that game has begun.
    Q_INVOKABLE bool tryAgain();

signals:
    void changed();
    void costliestMovesChanged();
    void storyChanged();

private:
    void show(Journal journal);
    void showProgress();
    void goToKeyMoment();
    QString comment() const;

    Session& m_session;
    QString m_name;
    Notices& m_notices;
    Narrator& m_narrator;
    Tutor& m_tutor;
    ReviewController m_controller;
    ReplayModel m_replay{m_controller};
    std::vector<int> m_costliest;
    std::vector<int> m_keyMoments;
    std::vector<HabitCount> m_habits;
    bool m_tellsStory = true;
};

} // namespace twenty48
