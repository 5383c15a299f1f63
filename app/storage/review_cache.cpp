#include "app/storage/review_cache.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "core/notation/position.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

void forEachField(MoveReview& move, auto visit)
{
    std::apply([&](auto&... fields) { (visit(fields), ...); },
               std::tie(move.played, move.best, move.wasForced, move.wasFatal, move.judgement,
                        move.target, move.bestChance, move.playedChance, move.endingChance,
                        move.reason, move.leftBoardFull, move.losses[0], move.losses[1],
                        move.losses[2], move.losses[3], move.bestValue, move.playedValue));
}

QDataStream& operator<<(QDataStream& stream, Tile tile)
{
    return stream << static_cast<quint8>(tile.exponent());
}

QDataStream& operator>>(QDataStream& stream, Tile& tile)
{
    quint8 exponent = 0;
    stream >> exponent;
    tile = Tile::fromExponent(std::min<int>(exponent, Tile::maxExponent));
    return stream;
}

QDataStream& operator<<(QDataStream& stream, std::optional<float> loss)
{
    return stream << loss.value_or(-1);
}

QDataStream& operator>>(QDataStream& stream, std::optional<float>& loss)
{
    float figure = 0;
    stream >> figure;
    loss = figure >= 0 ? std::optional(figure) : std::nullopt;
    return stream;
}

bool isInRange(const MoveReview& move)
{
    return std::max(move.played, move.best) <= allDirections.back() &&
           move.judgement <= Judgement::Lost && move.reason <= ReasonCode::Other &&
           move.playedValue >= 0 && move.playedValue <= move.bestValue;
}

/// Of all that verdicts follow from, and of the verdicts themselves.
QByteArray digestOf(const Game& game, int moveCount, const QByteArray& verdicts)
{
    const Rules& rules = game.setup().rules;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << ReviewCache::coachSignature << rules.spawnCount << rules.fourChance.times()
           << rules.fourChance.outOf() << rules.merging
           << QByteArray::fromStdString(formatPosition(game.setup().start));
    for (const Move& move : std::span(game.moves()).first(moveCount)) {
        stream << move.direction;
        for (const Spawn spawn : move.spawns)
            stream << static_cast<quint8>(spawn.cell) << spawn.tile;
    }
    return QCryptographicHash::hash(bytes + verdicts, QCryptographicHash::Sha1);
}

} // namespace

Review ReviewCache::load(const Journal& journal) const
{
    const Game& game = journal.game();
    QDataStream file(
        QByteArray::fromStdString(Disk::readOrEmpty(pathOf(journal.header().id), limits::review)));
    qint32 moveCount = 0;
    QByteArray digest;
    QByteArray verdicts;
    file >> moveCount >> digest >> verdicts;
    Review review(game);
    if (moveCount <= 0 || moveCount > std::ssize(game.moves()) ||
        digest != digestOf(game, moveCount, verdicts))
        return review;

    QDataStream stream(qUncompress(verdicts));
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (int number = 1; number <= std::min(moveCount, game.moveCount()); ++number) {
        MoveReview move;
        forEachField(move, [&stream](auto& field) { stream >> field; });
        if (stream.status() != QDataStream::Ok || !isInRange(move))
            return Review(game);
        review.set(number, move);
    }
    return review;
}

void ReviewCache::save(const Journal& journal, const Review& review) const
{
    QByteArray verdicts;
    QDataStream stream(&verdicts, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (int number = 1; number <= review.moveCount(); ++number) {
        MoveReview move = review.move(number).value_or(MoveReview());
        forEachField(move, [&stream](const auto& field) { stream << field; });
    }
    verdicts = qCompress(verdicts, 1);
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly)
        << qint32{review.moveCount()} << digestOf(journal.game(), review.moveCount(), verdicts)
        << verdicts;
    if (bytes.size() > limits::review || !QDir().mkpath(m_path))
        return;
    try {
        Disk::overwrite(pathOf(journal.header().id), bytes.toStdString());
    } catch (const CommandError&) {
        // On a full disk, the room is better left to the games.
        remove(journal.header().id);
    }
    for (const QFileInfo& older :
         QDir(m_path).entryInfoList({u"*.cache"_s}, QDir::Files, QDir::Time).mid(mostReviews))
        QFile::remove(older.filePath());
}

void ReviewCache::remove(std::uint64_t gameId) const
{
    QFile::remove(pathOf(gameId));
}

QString ReviewCache::pathOf(std::uint64_t gameId) const
{
    return m_path + u'/' + DataFolder::copyName(gameId, 1) + u".cache"_s;
}

} // namespace twenty48
