#pragma once

#include "app/base/job.h"
#include "app/storage/backup_writer.h"
#include "app/storage/importer.h"

#include <QTemporaryDir>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

class Session;

/// Many games on their way into the history, or into a backup. The work is done in the background.
class Transfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(bool isBackup MEMBER m_isBackup NOTIFY changed FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed FINAL)
    Q_PROPERTY(QString status READ status NOTIFY changed FINAL)
    Q_PROPERTY(QStringList problems READ problems NOTIFY changed FINAL)
    /// How many of the games count as someone else's until the player claims them.
    Q_PROPERTY(int unclaimedCount READ unclaimedCount NOTIFY changed FINAL)

public:
    explicit Transfer(Session& session);

    // These two are refused, with a notice, while another transfer is running.
    /// `folder` is kept until its files have been read.
    void import(const ImportRequest& request, const std::shared_ptr<QTemporaryDir>& folder = {});
    /// Calls `onWritten` if the file has been written.
    void backUp(const QString& path, const std::function<void()>& onWritten = {});

    bool isRunning() const { return m_job.isRunning(); }
    QString status() const;
    QStringList problems() const;
    int unclaimedCount() const;

    Q_INVOKABLE void stop() { m_job.stop(); }
    /// The same, with the outcome as a notice.
    Q_INVOKABLE void abandon();
    Q_INVOKABLE void claimAll();

signals:
    void started();
    void changed();
    void finished(const QString& status);

private:
    /// A string is why it failed.
    using Outcome = std::variant<QString, ImportReport, BackupReport>;

    template <typename Prepare, typename Done>
    void begin(bool isBackup, const Prepare& prepare, const Done& done);
    void finish(Outcome outcome);

    Session& m_session;
    bool m_isBackup = false;
    double m_progress = 0;
    Outcome m_outcome;
    bool m_isAbandoned = false;
    Job m_job;
};

} // namespace twenty48
