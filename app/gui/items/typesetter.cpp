#include "app/gui/items/typesetter.h"

#include <QTextLayout>

#include <algorithm>

namespace twenty48 {
namespace {

bool isHan(QChar character)
{
    return character.script() == QChar::Script_Han;
}

bool endsInOrphan(QTextLayout& layout, qreal width)
{
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width);
    layout.endLayout();
    const int lastStart = layout.lineAt(layout.lineCount() - 1).textStart();
    const QString last = layout.text().sliced(lastStart);
    return lastStart > 0 &&
           std::ranges::count_if(last, [](QChar each) { return each.isLetterOrNumber(); }) == 1;
}

} // namespace

int Typesetter::orphanMargin(const QString& text, const QFont& font, qreal width)
{
    const QString paragraph = text.section(u'\n', -1);
    const int em = font.pixelSize();
    if (width < 6 * em || std::ranges::none_of(paragraph, isHan))
        return 0;
    QTextLayout layout(paragraph, font);
    for (const int margin : {0, em, 2 * em, 3 * em}) {
        if (!endsInOrphan(layout, width - margin))
            return margin;
    }
    return 0;
}

} // namespace twenty48
