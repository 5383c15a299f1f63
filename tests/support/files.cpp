#include "tests/support/files.h"

#include <QFile>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace twenty48::test {

QString samplePath(const QString& name)
{
    return QString::fromUtf8(SAMPLE_DIR) + u'/' + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

QList<SlideSample> slideSamples()
{
    QList<SlideSample> samples;
    const QString table = QString::fromUtf8(readFile(samplePath(u"slides.tsv"_s)));
    for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(u'#'))
            continue;
        const QStringList fields = line.split(u'\t');
        samples << SlideSample{fields[0] == u"once" ? u"classic"_s : u"chain"_s, fields[1],
                               fields[2], fields[3], fields[4].toLongLong()};
    }
    return samples;
}

} // namespace twenty48::test
