#pragma once

#include "tests/support/program.h"

#include <QTemporaryDir>

#include <optional>

namespace twenty48::test {

/// Runs twenty48-cli on a data folder that is new for each test.
class CommandSuite : public QObject {
    Q_OBJECT

protected:
    Outcome cli(const QStringList& arguments, const QByteArray& input = {}) const
    {
        return run("twenty48-cli", QStringList{"--data-dir", dataDir()} + arguments, input);
    }

    QJsonObject json(const QStringList& arguments) const
    {
        return runForJson(dataDir(), arguments);
    }
    QString dataDir() const { return m_dir->path(); }
    const QTemporaryDir& dir() const { return *m_dir; }

private slots:
    void init() { m_dir.emplace(); }

private:
    std::optional<QTemporaryDir> m_dir;
};

} // namespace twenty48::test
