#include "app/gui/history/history_model.h"

#include "app/base/strings.h"
#include "app/gui/board/board_picture.h"
#include "app/messages/wording.h"
#include "app/storage/game_file.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace twenty48 {

/// The rows, and all that they point to.
struct HistoryModel::Listing {
    std::shared_ptr<const Scan> scan;
    Summaries preview;
    GameSummary current;
    std::vector<const GameSummary*> rows;
};

HistoryModel::HistoryModel() : m_listing(std::make_unique<Listing>()) {}

void HistoryModel::componentComplete()
{
    onLanguageChange(this, &HistoryModel::retranslate);
    connect(this, &HistoryModel::selectionChanged, this, &HistoryModel::refresh);
    connect(&m_session->library(), &Library::previewChanged, this, &HistoryModel::refresh);
    connect(&m_session->library(), &Library::scanned, this, [this] {
        m_deleted.clear();
        m_isLoading = false;
        refresh();
    });
    m_session->library().startScan();
    refresh();
}

HistoryModel::~HistoryModel() = default;

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_listing->rows.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const GameSummary& game = *m_listing->rows[static_cast<std::size_t>(index.row())];
    const bool isReadable = game.id.has_value();
    switch (role) {
    case NameRole:
        return toQString(game.name);
    case TitleRole:
        return isReadable ? Wording::gameTitle(game)
                          : printable(toQString(game.name)) + GameFile::suffix;
    case ScoreRole:
        return isReadable ? Wording::score(game.score) : QString();
    case ProgressRole:
        return isReadable ? progressOf(game) : tr("Cannot be read");
    case DateRole:
        return QLocale().toString(QDateTime::fromMSecsSinceEpoch(game.startedMs),
                                  m_order == Newest && &game != &m_listing->current
                                      ? tr("'at' HH:mm")
                                      : tr("d MMM yyyy"));
    case HeadingRole:
        return index.row() > 0 && groupOf(*m_listing->rows[index.row() - 1]) == groupOf(game)
                   ? QString()
                   : groupOf(game);
    case IsBestRole:
        return game.counts() && game.playerPeak().score > 0 &&
               game.playerPeak().score >=
                   m_session->library().records().playerBest(game.variant()).score;
    case IsCleanRole:
        return game.counts() && game.isFinished() && !game.isAssisted();
    case BoardRole:
        return QVariant::fromValue(BoardPicture::of(game.board));

    case IsReadableRole:
        return isReadable;
    case IsOverRole:
        return game.isFinished();
    case BestTileRole:
        return game.board.highestTile().value();
    case OwnerRole:
        return static_cast<int>(game.isReplay() ? Replay : game.isImported ? SomeoneElse : Player);
    case IsOpenDailyRole:
        return game.moves > 0 && m_session->library().isOpenDaily(game);
    default:
        return {};
    }
}

QHash<int, QByteArray> HistoryModel::roleNames() const
{
    return {{NameRole, "name"},       {TitleRole, "title"},
            {ScoreRole, "score"},     {ProgressRole, "progress"},
            {DateRole, "date"},       {BoardRole, "board"},
            {HeadingRole, "heading"}, {IsBestRole, "isBest"},
            {IsCleanRole, "isClean"}, {IsReadableRole, "isReadable"},
            {IsOverRole, "isOver"},   {BestTileRole, "bestTile"},
            {OwnerRole, "owner"},     {IsOpenDailyRole, "isOpenDaily"}};
}

QString HistoryModel::remark() const
{
    const Scan* scan = m_listing->scan.get();
    return scan ? Wording::badFiles(scan->badFiles) : QString();
}

QStringList HistoryModel::filterTitles() const
{
    QStringList titles{tr("All games"), tr("Unfinished"), tr("Won"), tr("Daily")};
    for (const Variant& variant : m_variants)
        titles << Wording::variantTitle(variant);
    return titles;
}

std::optional<Variant> HistoryModel::chosenVariant() const
{
    return m_filter < FirstVariant ? std::nullopt
                                   : std::optional(m_variants.at(m_filter - FirstVariant));
}

void HistoryModel::retranslate()
{
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
    emit changed();
}

bool HistoryModel::resume(const QString& name)
{
    return m_notices->attempt([&] { m_session->resume(name); });
}

void HistoryModel::remove(const QString& name)
{
    const GameSummary* game = find(name);
    if (!game)
        return;
    const std::int64_t sizeSeen = game->journalSize;
    if (m_notices->attempt([&] { m_session->remove(name, sizeSeen); }))
        m_deleted.push_back(name.toStdString());
    m_session->library().startScan();
    refresh();
}

void HistoryModel::claim(const QString& name, bool isOwn)
{
    if (const GameSummary* game = find(name); game && game->id) {
        m_session->library().claim(std::array{*game->id}, isOwn);
        m_session->library().startScan();
    }
}

const GameSummary* HistoryModel::find(const QString& name) const
{
    const auto row = std::ranges::find(m_listing->rows, name.toStdString(), &GameSummary::name);
    return row == m_listing->rows.end() ? nullptr : *row;
}

void HistoryModel::refresh()
{
    auto listing = std::make_unique<Listing>();
    listing->scan = m_session->library().lastScan();
    listing->current = m_session->summary();
    const auto isListed = [&](const GameSummary& game) {
        return game.name != listing->current.name && std::ranges::count(m_deleted, game.name) == 0;
    };
    listing->rows.push_back(&listing->current);
    if (listing->scan) {
        for (const GameSummary& file : listing->scan->unreadableFiles) {
            if (isListed(file))
                listing->rows.push_back(&file);
        }
    } else {
        listing->preview = m_session->library().preview();
        std::erase_if(listing->preview, [](const GameSummary& game) { return !game.id; });
    }
    for (const GameSummary& game :
         listing->scan ? listing->scan->archive.games : listing->preview) {
        // Only a crash or another machine leaves a game with no moves behind.
        if ((game.moves > 0 || game.isDamaged) && isListed(game))
            listing->rows.push_back(&game);
    }
    for (const GameSummary* game : listing->rows) {
        if (game->id && std::ranges::count(m_variants, game->variant()) == 0)
            m_variants.push_back(game->variant());
    }
    if (m_filter != All)
        std::erase_if(listing->rows,
                      [this](const GameSummary* game) { return !passesFilter(*game); });
    if (m_order != Newest) {
        std::ranges::stable_sort(listing->rows, std::greater(),
                                 [this](const GameSummary* game) { return rankOf(*game); });
    }
    show(std::move(listing));
}

bool HistoryModel::passesFilter(const GameSummary& game) const
{
    if (!game.id)
        return false;
    switch (m_filter) {

    case Unfinished:
        return !game.isFinished() && game.status != Status::Won;
    case Won:
        return game.isWin;
    case Daily:
        return game.day.has_value();
    default:
        return game.variant() == chosenVariant();
    }
}

std::pair<Score, Score> HistoryModel::rankOf(const GameSummary& game) const
{
    if (m_order == BestTile)
        return {game.board.highestTile().value(), game.score};
    return {m_order == MostMoves ? game.moves : 0, game.score};
}

void HistoryModel::show(std::unique_ptr<Listing> listing)
{
    // Rows that are the same at either end stay, so that the list keeps its place and its focus.
    auto& before = m_listing->rows;
    const auto& after = listing->rows;
    const auto isSame = [](const GameSummary* one, const GameSummary* other) {
        return one->name == other->name;
    };
    const auto head =
        static_cast<int>(std::ranges::mismatch(before, after, isSame).in1 - before.begin());
    const auto tail = static_cast<int>(std::mismatch(before.rbegin(), before.rend() - head,
                                                     after.rbegin(), after.rend() - head, isSame)
                                           .first -
                                       before.rbegin());
    const int goneCount = rowCount() - head - tail;
    if (goneCount > 1) {
        beginResetModel();
        m_listing = std::move(listing);
        endResetModel();
        emit changed();
        return;
    }
    if (goneCount == 1) {
        beginRemoveRows({}, head, head);
        before.erase(before.begin() + head);
        endRemoveRows();
    }
    const int end = static_cast<int>(after.size()) - tail;
    if (end > head)
        beginInsertRows({}, head, end - 1);
    m_listing = std::move(listing);
    if (end > head)
        endInsertRows();
    retranslate();
}

QString HistoryModel::groupOf(const GameSummary& game) const
{
    if (m_order != Newest)
        return {};
    if (&game == &m_listing->current)
        return tr("On the board");
    const QDate date = QDateTime::fromMSecsSinceEpoch(game.startedMs).date();
    const qint64 age = date.daysTo(QDate::currentDate());
    return age == 0   ? tr("Today")
           : age == 1 ? tr("Yesterday")
                      : QLocale().toString(date, tr("d MMM yyyy"));
}

QString HistoryModel::progressOf(const GameSummary& game) const
{
    if (game.isDamaged)
        return tr("Damaged");
    if (game.isWin && (game.isFinished() || game.status == Status::Won))
        return tr("Won");
    if (game.hasUndoneEnding)
        return tr("Lost");
    return game.isOver() || &game == &m_listing->current ? QString() : tr("Unfinished");
}

} // namespace twenty48
