#include "app/gui/files/transfer.h"

#include "app/session/session.h"
#include "app/settings/translator.h"

namespace twenty48 {
namespace {

/// More would take seconds to lay out, and nobody reads them.
constexpr qsizetype mostProblemsShown = 50;

} // namespace

Transfer::Transfer(Session& session) : m_session(session)
{
    onLanguageChange(this, &Transfer::changed);
    connect(&m_job, &Job::progressed, this, [this](double share) {
        m_progress = share;
        emit changed();
    });
}

void Transfer::import(const ImportRequest& request, const std::shared_ptr<QTemporaryDir>& folder)
{
    const auto prepare = [&] { return m_session.library().prepareImport(request); };
    begin(false, prepare, [this, folder](ImportReport report) {
        m_session.library().finishImport(report);
        try {
            m_session.resumeRestored(report);
        } catch (const CommandError& error) {
            report.problems << error.message();
        }
        m_session.library().startScan();
        finish(std::move(report));
    });
}

void Transfer::backUp(const QString& path, const std::function<void()>& onWritten)
{
    const auto prepare = [&] { return m_session.library().prepareBackup(path); };
    begin(true, prepare, [this, onWritten](BackupReport report) {
        if (onWritten && !report.isStopped)
            onWritten();
        finish(std::move(report));
    });
}

QString Transfer::status() const
{
    if (isRunning())
        return (m_isBackup ? tr("Backing up: %1%") : tr("Reading: %1%"))
            .arg(static_cast<int>(100 * m_progress));
    if (const auto* report = std::get_if<ImportReport>(&m_outcome))
        return report->summary();
    if (const auto* report = std::get_if<BackupReport>(&m_outcome))
        return report->summary();
    return m_isBackup ? tr("No backup was written.") : tr("Nothing was added.");
}

QStringList Transfer::problems() const
{
    if (isRunning())
        return {};
    const auto* imported = std::get_if<ImportReport>(&m_outcome);
    const auto* written = std::get_if<BackupReport>(&m_outcome);
    const QStringList all = imported  ? imported->problems
                            : written ? written->problems
                                      : QStringList(std::get<QString>(m_outcome));
    const auto hidden = static_cast<int>(all.size() - mostProblemsShown);
    return hidden > 0 ? all.first(mostProblemsShown) << tr("And %n more.", nullptr, hidden) : all;
}

int Transfer::unclaimedCount() const
{
    const auto* report = std::get_if<ImportReport>(&m_outcome);
    return report && !isRunning() ? static_cast<int>(report->unclaimed.size()) : 0;
}

void Transfer::abandon()
{
    m_isAbandoned = true;
    stop();
}

void Transfer::claimAll()
{
    if (auto* report = std::get_if<ImportReport>(&m_outcome))
        m_session.library().claim(std::exchange(report->unclaimed, {}), true);
    emit changed();
}

template <typename Prepare, typename Done>
void Transfer::begin(bool isBackup, const Prepare& prepare, const Done& done)
{
    if (isRunning()) {
        m_session.library().notify(
            tr("Other games are still being read or backed up. Wait for that, or stop it."));
        return;
    }
    m_isBackup = isBackup;
    m_progress = 0;
    m_outcome = {};
    // First, because the page of the last transfer abandons it as it closes.
    emit started();
    m_isAbandoned = false;
    const auto fail = [this](const CommandError& error) { finish(error.message()); };
    try {
        m_job.startSteps([steps = std::shared_ptr(prepare())](Job::Run& /*run*/) { return steps; },
                         done, fail);
        emit changed();
    } catch (const CommandError& error) {
        fail(error);
    }
}

void Transfer::finish(Outcome outcome)
{
    m_outcome = std::move(outcome);
    // Leaving the page stops the work, and the page is then no longer there to say how far it got.
    if (m_isAbandoned)
        m_session.library().notify((QStringList(status()) + problems().mid(0, 1)).join(u'\n'));
    emit changed();
    emit finished(status());
}

} // namespace twenty48
