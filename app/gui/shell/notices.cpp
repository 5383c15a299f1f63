#include "app/gui/shell/notices.h"

#include "app/session/library.h"
#include "app/settings/translator.h"

namespace twenty48 {

Notices::Notices(Library& library) : m_library(library)
{
    collect();
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, &Notices::expireConfirmation);
    onLanguageChange(this, &Notices::expireConfirmation);
    connect(&library, &Library::noticed, this, &Notices::collect);
    connect(&library, &Library::saveWarningChanged, this, &Notices::saveWarningChanged);
}

QString Notices::saveWarning() const
{
    return m_library.saveWarning();
}

void Notices::confirm(const QString& text)
{
    m_warnings.removeAll(m_lastFailure);
    m_confirmation = text;
    // Long enough to read.
    m_expiry.start(std::chrono::milliseconds(2000 + 40 * text.size()));
    emit changed();
}

void Notices::expireConfirmation()
{
    if (!std::exchange(m_confirmation, {}).isEmpty())
        emit changed();
}

void Notices::warn(const QString& text)
{
    m_confirmation.clear();
    m_warnings.removeAll(text);
    m_warnings.prepend(text);
    emit changed();
}

bool Notices::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const CommandError& error) {
        m_warnings.removeAll(std::exchange(m_lastFailure, error.message()));
        warn(m_lastFailure);
        return false;
    }
}

void Notices::dismiss()
{
    m_warnings = m_warnings.mid(1);
    m_confirmation.clear();
    emit changed();
}

void Notices::collect()
{
    for (const QString& text : m_library.takeNotices())
        warn(text);
}

} // namespace twenty48
