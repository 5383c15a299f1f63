#pragma once

#include "app/gui/board/board_picture.h"
#include "app/gui/files/import_export.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/page_model.h"
#include "app/session/session.h"

#include <QImage>

namespace twenty48 {

/// A result to show to others, as a picture or as a few lines of text.
class ShareModel : public QObject, public PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(twenty48::ImportExport* importExport MEMBER m_importExport REQUIRED FINAL)
    Q_PROPERTY(twenty48::Session* session MEMBER m_session REQUIRED FINAL)
    Q_PROPERTY(twenty48::Notices* notices MEMBER m_notices REQUIRED FINAL)
    /// Where the game is being played, if that is on the web; otherwise empty.
    Q_PROPERTY(QString webAddress MEMBER m_webAddress FINAL)
    /// Empty for the game in progress.
    Q_PROPERTY(QString gameName MEMBER m_name FINAL)
    /// Unless it is -1, this is that day's result as of the last scan, and no game.
    Q_PROPERTY(int day MEMBER m_resultDay FINAL)
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(double score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int bestTile READ bestTile NOTIFY changed FINAL)
    /// The last position. It has no cells if that is not known.
    Q_PROPERTY(twenty48::BoardPicture board READ board NOTIFY changed FINAL)
    /// The moves and time of a game, or the medal of a daily challenge.
    Q_PROPERTY(QStringList facts READ facts NOTIFY changed FINAL)
    /// Whether the system has a share sheet.
    Q_PROPERTY(bool canShare MEMBER m_canShare NOTIFY changed FINAL)

public:
    void componentComplete() override;

    QString title() const;
    double score() const { return static_cast<double>(m_peak.score); }
    int bestTile() const { return m_peak.tile.value(); }
    BoardPicture board() const { return m_board ? BoardPicture::of(*m_board) : BoardPicture(); }
    QStringList facts() const;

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
    /// The game cannot be read, and a notice says why.
    void failed();

private:
    void showGame();
    void showDailyResult();
    QString text() const;

    ImportExport* m_importExport = nullptr;
    Session* m_session = nullptr;
    Notices* m_notices = nullptr;
    QString m_webAddress;
    QString m_name;
    Day m_resultDay = -1;
    bool m_canShare = false;
    /// Lets a friend play the same game.
    QString m_linkQuery;
    Peak m_peak;
    std::optional<Board> m_board;
    /// Nothing for a day's result, which may outlast its game.
    std::optional<GameSummary> m_game;
    /// If this is the result of a daily challenge.
    std::optional<Day> m_day;
};

} // namespace twenty48
