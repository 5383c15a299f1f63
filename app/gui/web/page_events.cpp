#include "app/gui/web/page_events.h"

#include "app/base/browser_web.h"
#include "app/gui/web/worker_pool.h"

#include <QQuickWindow>
#include <QTimer>
#include <qpa/qwindowsysteminterface.h>

using namespace Qt::StringLiterals;

namespace twenty48 {

using browser::val;

PageEvents::PageEvents(GameWindow& window) : m_library(*window.services().library())
{
    browser::listen("active", [](const val& isActive) {
        QWindowSystemInterface::handleApplicationStateChanged<
            QWindowSystemInterface::SynchronousDelivery>(
            isActive.as<bool>() ? Qt::ApplicationActive : Qt::ApplicationInactive);
    });
    browser::listen("languages", [](const val& /*nothing*/) {
        QCoreApplication::postEvent(qApp, new QEvent(QEvent::LocaleChange));
    });
    browser::listen("storage", [this](const val& error) {
        m_storageError = QString::fromEcmaString(error);
        describeStorageFailure();
    });

    const auto followLanguage = [this] {
        browser::call("showLanguage", QLocale::languageToCode(QLocale().language()).toStdString());
        describeStorageFailure();
    };
    followLanguage();
    onLanguageChange(this, followLanguage);
    const auto showGame = [] {
        browser::call("showGame");
        QTimer::singleShot(std::chrono::milliseconds(300), fillWorkerPool);
    };
    connect(&window.window(), &QQuickWindow::frameSwapped, this, showGame,
            Qt::SingleShotConnection);
}

void PageEvents::describeStorageFailure()
{
    m_library.setStorageFailure(
        m_storageError.isEmpty() ? QString()
        : m_storageError == "QuotaExceededError"_L1
            ? tr("The browser's storage is full. Make room, or export your games in the settings.")
            : tr("The browser does not let this site store anything. You can export your games in "
                 "the settings."));
}

} // namespace twenty48
