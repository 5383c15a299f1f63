#pragma once

#include <QString>

namespace twenty48::test {

/// The path of a file in tests/data.
QString samplePath(const QString& name);

/// These two throw if they fail, which fails the test.
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

struct SlideSample {
    QString preset;
    QString before;
    QString direction;
    QString after;
    qint64 points = 0;
};

/// The rows of tests/data/slides.tsv.
QList<SlideSample> slideSamples();

} // namespace twenty48::test
