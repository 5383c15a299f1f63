#include "app/gui/models/import_batch.h"

#include "app/messages/reason_wording.h"

namespace twenty48 {

ImportBatch::ImportBatch(Session& session) : m_session(session)
{
    // Not 0, which would leave a browser no time to draw.
    m_timer.setInterval(1);
    connect(&m_timer, &QTimer::timeout, this, &ImportBatch::takeNext);
}

void ImportBatch::add(const QStringList& paths, const std::shared_ptr<QTemporaryDir>& folder)
{
    if (paths.isEmpty())
        return;
    m_folders.push_back(folder);
    if (isRunning()) {
        m_paths << paths;
        return;
    }
    // First, because the page of the last batch stops it as it closes.
    emit started();
    m_paths = paths;
    m_tally = {};
    m_timer.start();
    emit changed();
}

double ImportBatch::progress() const
{
    return m_tally.files / std::max(1.0, static_cast<double>(m_paths.size()));
}

QString ImportBatch::status() const
{
    const QString count = QString::number(m_paths.size());
    if (isRunning())
        return tr("Opening file %1 of %2…").arg(m_tally.files + 1).arg(count);
    return joinSentences({m_tally.files < m_paths.size()
                              ? tr("Stopped after %1 of %2 files.").arg(m_tally.files).arg(count)
                              : QString(),
                          m_tally.summary()});
}

void ImportBatch::stop()
{
    if (!isRunning())
        return;
    m_timer.stop();
    m_folders.clear();
    emit changed();
    emit finished(status());
}

void ImportBatch::takeNext()
{
    m_tally.add(m_paths[m_tally.files], m_session);
    if (m_tally.files == m_paths.size())
        stop();
    else
        emit changed();
}

} // namespace twenty48
