#include "app/gui/items/typesetter.h"

#include "app/messages/wording.h"

#include <QTextLayout>

#include <algorithm>

namespace twenty48 {
namespace {

bool isHan(QChar character)
{
    return character.script() == QChar::Script_Han;
}

bool endsInOrphan(const QString& paragraph, const QFont& font, qreal width)
{
    QTextLayout layout(paragraph, font);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width);
    layout.endLayout();
    const int lastStart = layout.lineAt(layout.lineCount() - 1).textStart();
    const QString last = paragraph.sliced(lastStart);
    return lastStart > 0 &&
           std::ranges::count_if(last, [](QChar each) { return each.isLetterOrNumber(); }) == 1;
}

} // namespace

QString Typesetter::grouped(double score)
{
    return Wording::score(std::llround(score));
}

int Typesetter::orphanMargin(const QString& text, const QFont& font, qreal width)
{
    const int em = font.pixelSize();
    if (width < 6 * em || std::ranges::none_of(text, isHan))
        return 0;
    const QStringList paragraphs = text.split(u'\n', Qt::SkipEmptyParts);
    for (const int margin : {0, em, 2 * em, 3 * em}) {
        if (std::ranges::none_of(paragraphs, [&](const QString& each) {
                return endsInOrphan(each, font, width - margin);
            }))
            return margin;
    }
    return 0;
}

} // namespace twenty48
