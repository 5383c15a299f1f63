#include "app/gui/help/about_model.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace twenty48 {

QStringList AboutModel::notices()
{
    const QString text = QString::fromUtf8(QResource(u":/NOTICES.txt"_s).uncompressedData());
    QStringList paragraphs = QString(text).remove(u'\r').split(u"\n\n"_s, Qt::SkipEmptyParts);
    for (QString& paragraph : paragraphs)
        paragraph = paragraph.simplified();
    return paragraphs;
}

} // namespace twenty48
