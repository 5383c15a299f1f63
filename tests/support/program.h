#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace twenty48::test {

struct Outcome {
    int exitCode = -1; ///< -1 if the program crashed or hung.
    QString out;
    QString err;
};

/// The path of twenty48 or twenty48-cli in this build. An absolute path stays as it is.
QString programPath(const QString& name);

Outcome run(const QString& name, const QStringList& arguments, const QByteArray& input = {},
            const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Runs twenty48-cli on that data folder.
Outcome runOn(const QTemporaryDir& dataDir, const QStringList& arguments,
              const QByteArray& input = {});

/// What a twenty48-cli command prints with --json for that data folder.
QJsonObject runForJson(const QString& dataDir, const QStringList& arguments);

/// `printed` without the fields, at any depth, that `sample` lacks. A release may add fields.
QJsonValue fieldsLike(const QJsonValue& sample, const QJsonValue& printed);

} // namespace twenty48::test
