#pragma once

#include "app/session/import_tally.h"

#include <QTemporaryDir>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// Several files on their way into the history. The window stays alive between one and the next.
class ImportBatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY changed FINAL)
    Q_PROPERTY(QString status READ status NOTIFY changed FINAL)
    Q_PROPERTY(QStringList failures READ failures NOTIFY changed FINAL)

public:
    explicit ImportBatch(Session& session);

    /// While it runs, they join those that wait. `folder` is kept until they have been read.
    void add(const QStringList& paths, const std::shared_ptr<QTemporaryDir>& folder = {});

    bool isRunning() const { return m_timer.isActive(); }
    double progress() const;
    QString status() const;
    const QStringList& failures() const { return m_tally.failures; }

    Q_INVOKABLE void stop();

signals:
    void started();
    void changed();
    void finished(const QString& status);

private:
    void takeNext();

    Session& m_session;
    QStringList m_paths;
    std::vector<std::shared_ptr<QTemporaryDir>> m_folders;
    ImportTally m_tally;
    QTimer m_timer;
};

} // namespace twenty48
