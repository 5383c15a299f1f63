#include "app/gui/share/share_model.h"

#include "app/base/calendar.h"
#include "app/base/disk.h"
#include "app/gui/platform/png.h"
#include "app/messages/wording.h"
#include "app/options/game_link.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr QSize pictureSize(1080, 1350);

/// The board in the colours of its tiles, as near as emoji come.
QStringList emojiRows(const Board& board)
{
    constexpr std::u32string_view squares = U"⬛⬜⬜🟧🟧🟥🟥🟪🟦🟦🟩🟨";
    QStringList rows(board.rows());
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        const auto exponent = static_cast<std::size_t>(board[cell].exponent());
        rows[cell / board.columns()] +=
            QString::fromUcs4(&squares[std::min(exponent, squares.size() - 1)], 1);
    }
    return rows;
}

} // namespace

void ShareModel::componentComplete()
{
    if constexpr (Documents::exist)
        m_canShare = Documents::canShare();
    onLanguageChange(this, &ShareModel::changed);
    if (m_resultDay >= 0)
        showDailyResult();
    else if (!m_notices->attempt([this] { showGame(); }))
        emit failed();
    emit changed();
}

QString ShareModel::title() const
{
    if (m_day)
        return tr("Daily challenge, %1").arg(dateOf(*m_day).toString(Qt::ISODate));
    return m_game ? Wording::gameTitle(*m_game) : QString();
}

QStringList ShareModel::facts() const
{
    QStringList facts;
    if (m_day)
        facts << Wording::standing(dailyGoal(*m_day), m_peak);
    if (m_game) {
        facts << tr("%n move(s)", nullptr, m_game->moves);
        // A replay may have no times.
        if (m_game->playedMs >= 1000)
            facts.last() += u" · "_s + Wording::duration(m_game->playedMs);
    }
    return facts;
}

void ShareModel::showGame()
{
    const Journal journal = m_session->library().journalOf(m_name);
    const GameSummary game = journal.summary();
    m_linkQuery = game.isReplay() ? QString() : GameLink::queryFor(journal.game());
    m_game = game;
    m_peak = {game.score, game.board.highestTile()};
    m_board = game.board;
    m_day = game.isAssisted() || game.isImported ? std::nullopt : game.day;
}

void ShareModel::showDailyResult()
{
    const DailyResults& results = m_session->library().lastScan()->dailies;
    const Day day = m_resultDay;
    m_linkQuery = GameLink::queryFor(Game(dailySetup(day)));
    const DailyResult result = results.resultOf(day).value_or(DailyResult());
    m_peak = result.peak;
    m_board = result.board;
    m_day = day;
}

QString ShareModel::text() const
{
    QStringList lines{
        u"Twenty48 · "_s + title(),
        tr("Score %1, best tile %2").arg(Wording::score(m_peak.score)).arg(bestTile())};
    lines << facts() << (m_board ? emojiRows(*m_board) : QStringList());
    if (!m_webAddress.isEmpty() && !m_linkQuery.isEmpty())
        lines << m_webAddress + m_linkQuery;
    return lines.join(u'\n');
}

void ShareModel::copyText()
{
    clipboard::copy(text(), m_importExport->confirmCopy(tr("Text copied.")));
}

QSize ShareModel::grabSize(double pixelRatio)
{
    // A newer Qt multiplies by the ratio, which could pass the limit of a phone's textures.
    return QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) ? pictureSize / pixelRatio : pictureSize;
}

QImage ShareModel::pictureOf(const QImage& grabbed)
{
    QImage picture = grabbed.scaled(pictureSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(1);
    return picture;
}

void ShareModel::copyPicture(const QImage& picture)
{
    clipboard::copy(picture, m_importExport->confirmCopy(tr("Picture copied.")));
}

void ShareModel::savePicture(const QImage& picture)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString fresh = Disk::freshPath(folder, u".png"_s);
    const auto write = [this, picture](const QString& path,
                                       const std::function<void()>& onWritten) {
        m_notices->attempt([&] {
            GameFile::write(path, toPng(picture).toStdString());
            onWritten();
            m_notices->confirm(Documents::exist
                                   ? tr("Picture saved.")
                                   : tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
        });
    };
    if constexpr (Documents::exist) {
        m_importExport->documents().save(QFileInfo(fresh).fileName(), write);
    } else {
        folder.mkpath(u"."_s);
        write(fresh, [] {});
    }
}

void ShareModel::share([[maybe_unused]] const QImage& picture)
{
    if constexpr (Documents::exist)
        m_importExport->documents().share(text(), toPng(picture));
}

} // namespace twenty48
