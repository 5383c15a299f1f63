#include "app/models/history_model.h"

#include "app/models/board_model.h"
#include "app/models/notices.h"
#include "app/session/session.h"
#include "app/session/strings.h"
#include "app/session/wording.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace twenty48 {

HistoryModel::HistoryModel(Session& session, Notices& notices)
    : m_session(session), m_notices(notices), m_scan(session.store())
{
    connect(&m_scan, &ArchiveScan::finished, this, &HistoryModel::show);
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const GameSummary& game = m_games[static_cast<std::size_t>(index.row())];
    switch (role) {
    case NameRole:
        return toQString(game.name);
    case TitleRole:
        return Wording::gameTitle(game);
    case ScoreRole:
        return QString::number(game.score);
    case ProgressRole:
        return progressOf(game);
    case DateRole:
        return QLocale().toString(QDateTime::fromMSecsSinceEpoch(game.startedMs),
                                  tr("d MMM yyyy, HH:mm"));
    case ExponentsRole:
        return QVariant::fromValue(BoardModel::exponentsOf(game.board));
    case IsCurrentRole:
        return isCurrent(game);
    default:
        return {};
    }
}

QHash<int, QByteArray> HistoryModel::roleNames() const
{
    return {{NameRole, "name"},          {TitleRole, "title"}, {ScoreRole, "score"},
            {ProgressRole, "progress"},  {DateRole, "date"},   {ExponentsRole, "exponents"},
            {IsCurrentRole, "isCurrent"}};
}

QString HistoryModel::remark() const
{
    return m_unreadable > 0 ? Wording::unreadableGames(m_unreadable) : QString();
}

void HistoryModel::retranslate()
{
    if (!m_games.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    emit changed();
}

void HistoryModel::load()
{
    show({});
    m_isLoading = true;
    emit changed();
    m_scan.start();
}

bool HistoryModel::resume(const QString& name)
{
    return m_notices.attempt([&] { m_session.resume(name); });
}

void HistoryModel::remove(const QString& name)
{
    const auto game = std::ranges::find(m_games, name.toStdString(), &GameSummary::name);
    if (game == m_games.end())
        return;
    const bool wasCurrent = isCurrent(*game);
    const bool isRemoved = m_notices.attempt([&] { m_session.remove(name); });
    if (wasCurrent) {
        m_scan.start();
    } else if (isRemoved) {
        const auto row = static_cast<int>(game - m_games.begin());
        beginRemoveRows({}, row, row);
        m_games.erase(game);
        endRemoveRows();
    }
}

void HistoryModel::show(const Archive& archive)
{
    beginResetModel();
    m_games = archive.games;
    // Only a crash leaves a game with no moves behind.
    std::erase_if(m_games,
                  [this](const GameSummary& game) { return game.moves == 0 && !isCurrent(game); });
    std::ranges::stable_partition(m_games,
                                  [this](const GameSummary& game) { return isCurrent(game); });
    endResetModel();
    m_unreadable = archive.unreadable;
    m_isLoading = false;
    emit changed();
}

bool HistoryModel::isCurrent(const GameSummary& game) const
{
    return m_session.store().current()->name() == toQString(game.name);
}

QString HistoryModel::progressOf(const GameSummary& game) const
{
    if (isCurrent(game))
        return tr("Current");
    return game.isOver() ? QString() : tr("Unfinished");
}

} // namespace twenty48
