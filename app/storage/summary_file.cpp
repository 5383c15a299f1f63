#include "app/storage/summary_file.h"

#include "app/base/text.h"
#include "core/notation/summary_lines.h"

#include <QFile>

namespace twenty48 {
namespace {

constexpr qint64 summaryPieceBytes = 64 * limits::kilobyte;

} // namespace

Summaries readSummaryFile(const QString& path, qint64 limit)
{
    Summaries games;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return games;
    for (qint64 done = 0; done < limit; done += summaryPieceBytes) {
        QByteArray piece = file.read(summaryPieceBytes);
        if (piece.isEmpty())
            break;
        piece += file.readLine(summaryPieceBytes);
        std::ranges::move(parseSummaries(decodeText(piece.toStdString())),
                          std::back_inserter(games));
    }
    return games;
}

void writeSummaryCache(const QString& path, std::span<const SharedSummary> games)
{
    constexpr std::size_t gamesPerPiece = 200;
    QFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly);
    for (std::size_t first = 0; isWritten && first < games.size(); first += gamesPerPiece) {
        const auto piece = games.subspan(first, std::min(gamesPerPiece, games.size() - first));
        isWritten = file.write(QByteArray::fromStdString(formatSummaries(piece))) > 0;
    }
    if (!isWritten || !file.flush())
        file.remove();
}

} // namespace twenty48
