#include "app/gui/shell/browser_notices.h"

#include "app/settings/translator.h"

namespace twenty48 {

BrowserNotices::BrowserNotices()
{
    onLanguageChange(this, &BrowserNotices::changed);
}

QString BrowserNotices::download() const
{
    if (!m_download)
        return {};
    return m_download->hasFailed
               ? tr("The coach could not be downloaded. Check your connection.")
               : tr("Downloading the coach: %1%").arg(static_cast<int>(100 * m_download->share));
}

QString BrowserNotices::eviction() const
{
    return m_warnsOfEviction ? tr("This browser may delete your games when it is short of room, "
                                  "or if you stay away for a week.")
                             : QString();
}

QString BrowserNotices::spoken() const
{
    if (!m_download)
        return eviction();
    return m_download->hasFailed ? download() : tr("Downloading the coach…");
}

void BrowserNotices::showDownload(std::optional<Download> download)
{
    m_download = download;
    emit changed();
}

void BrowserNotices::warnOfEviction(bool canInstall)
{
    m_warnsOfEviction = true;
    m_canInstall = canInstall;
    emit changed();
}

void BrowserNotices::dismissEviction()
{
    m_warnsOfEviction = false;
    emit changed();
}

} // namespace twenty48
