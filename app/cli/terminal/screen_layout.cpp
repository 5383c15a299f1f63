#include "app/cli/terminal/screen_layout.h"

#include "app/cli/terminal/board_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// Chinese characters and their punctuation take two columns. Counting the few narrow ones in that
/// range as wide only wraps a line early.
int columnsOf(QChar character)
{
    return character.unicode() >= 0x2e80 ? 2 : 1;
}

/// Breaks at spaces where it can.
QStringList wrapped(const QStringList& lines, int width)
{
    QStringList result;
    for (QString rest : lines) {
        do {
            qsizetype end = 0;
            for (int used = 0; end < rest.size() && (used += columnsOf(rest[end])) <= width;)
                ++end;
            if (const qsizetype space = rest.lastIndexOf(u' ', end); end < rest.size() && space > 0)
                end = space;
            end = std::max<qsizetype>(end, 1);
            result << rest.left(end).trimmed();
            rest = rest.mid(end).trimmed();
        } while (!rest.isEmpty());
    }
    return result;
}

qsizetype widthOf(const QStringList& grid)
{
    static const QRegularExpression colours(u"\x1b[^m]*m"_s);
    return QString(grid.first()).remove(colours).size();
}

} // namespace

QStringList layOutScreen(const ScreenParts& parts, QSize size)
{
    // Erasing to the end of a full line would erase its last character.
    const int width = size.width() - 1;
    const QStringList title = wrapped(parts.heading.first(1), width);
    const QStringList figures = wrapped(parts.heading.mid(1), width);
    const QStringList notes = wrapped(parts.notes, width);
    const QStringList keys = wrapped(parts.keys, width);
    const bool isColoured = BoardText::mayUseColour();
    const QStringList blank{QString()};
    for (const bool isRoomy : {true, false}) {
        const QStringList grid = BoardText::grid(parts.board, {isColoured, isRoomy});
        QStringList screen = title + figures + blank + grid + blank + notes + keys;
        if (widthOf(grid) <= width && screen.size() <= size.height())
            return screen;
    }

    const QStringList grid = BoardText::bareGrid(parts.board, isColoured).mid(0, size.height());
    qsizetype room = size.height() - grid.size();
    const auto take = [&room](const QStringList& lines, qsizetype most) {
        QStringList taken = lines.mid(0, std::min(room, most));
        room -= taken.size();
        return taken;
    };
    // What lies above the board does not depend on the notes, so that the board stays put.
    const QStringList shownFigures =
        take(figures, std::max<qsizetype>(0, std::min(figures.size(), room - 2)));
    const QStringList shownTitle =
        take(title, room >= title.size() + 2 + keys.size() ? title.size() : 0);
    const QStringList shownNotes = take(notes, notes.size());
    return shownTitle + shownFigures + grid + shownNotes +
           take(keys, room >= keys.size() ? room : 0);
}

} // namespace twenty48
