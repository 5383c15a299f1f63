#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace twenty48::test {

QString programPath(const QString& name)
{
    return name == "twenty48"_L1       ? QStringLiteral(WINDOW_PROGRAM)
           : name == "twenty48-cli"_L1 ? QStringLiteral(CLI_PROGRAM)
                                       : name;
}

Outcome run(const QString& name, const QStringList& arguments, const QByteArray& input,
            const QProcessEnvironment& environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

Outcome runOn(const QTemporaryDir& dataDir, const QStringList& arguments, const QByteArray& input)
{
    return run("twenty48-cli", arguments + QStringList{"--data-dir", dataDir.path()}, input);
}

QJsonObject runForJson(const QString& dataDir, const QStringList& arguments)
{
    const Outcome outcome =
        run(u"twenty48-cli"_s, arguments + QStringList{u"--json"_s, u"--data-dir"_s, dataDir});
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

QJsonValue fieldsLike(const QJsonValue& sample, const QJsonValue& printed)
{
    if (printed.isArray()) {
        QJsonArray elements;
        for (const auto& element : printed.toArray())
            elements << fieldsLike(sample[elements.size()], element);
        return elements;
    }
    if (!printed.isObject())
        return printed;
    QJsonObject fields;
    for (const QString& name : sample.toObject().keys())
        fields.insert(name, fieldsLike(sample[name], printed[name]));
    return fields;
}

} // namespace twenty48::test
