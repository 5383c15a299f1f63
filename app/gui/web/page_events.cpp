#include "app/gui/web/page_events.h"

#include "app/base/browser_web.h"
#include "core/coach/network/built_in.h"

#include <qpa/qwindowsysteminterface.h>

using namespace Qt::StringLiterals;

namespace twenty48 {

using browser::val;

PageEvents::PageEvents(Services& services) : m_services(services)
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

    browser::listen("savesArrived", [this](const val& /*nothing*/) {
        m_services.library()->startScan();
        m_services.notices()->warn(
            tr("Your saved games could not be read at first. They are now in Your games."));
    });

    const auto followLanguage = [this] {
        browser::call("showLanguage", QLocale::languageToCode(QLocale().language()).toStdString());
        describeStorageFailure();
    };
    followLanguage();
    onLanguageChange(this, followLanguage);
    followDownloads();
    watchForEviction();

    // The window has drawn its first frame already.
    const Variant variant = m_services.session()->game().setup().variant();
    browser::call("showGame", val::array(builtInFilesFor(variant)));
}

void PageEvents::followDownloads()
{
    BrowserNotices* notices = m_services.browserNotices();
    notices->setSavesData(browser::call<bool>("savesData"));
    browser::listen("download", [notices](const val& state) {
        if (state.isNull())
            notices->showDownload(std::nullopt);
        else
            notices->showDownload({{state["share"].as<double>(), state["hasFailed"].isTrue()}});
    });
    connect(notices, &BrowserNotices::retryRequested, this,
            [] { browser::call("retryDownloads"); });
}

void PageEvents::watchForEviction()
{
    BrowserNotices* notices = m_services.browserNotices();
    const auto warnUnless = [this, notices](const val& isKept) {
        if (isKept.isFalse() && m_storageError.isEmpty()) {
            m_services.settings()->setKnowsOfEviction(true);
            notices->warnOfEviction(browser::call<bool>("canInstall"));
        }
    };
    // Once there is something to lose, and between games.
    Session* session = m_services.session();
    connect(session, &Session::changed, this, [this, session, warnUnless] {
        constexpr int movesOfRealGame = 50;
        const Game& game = session->game();
        m_hasPlayedRealGame = m_hasPlayedRealGame || game.movesMade() >= movesOfRealGame;
        if (m_hasPlayedRealGame && (game.movesMade() == 0 || game.isOver()) &&
            !m_services.settings()->knowsOfEviction()) {
            m_hasPlayedRealGame = false;
            browser::await(browser::call<val>("askToKeepSaves"), warnUnless, [](const QString&) {});
        }
    });
    connect(notices, &BrowserNotices::installRequested, this, [this] {
        if (!browser::call<bool>("offerToInstall")) {
            m_services.notices()->warn(
                tr("Choose Install or Add to Home Screen in the browser's menu. On an iPhone the "
                   "installed game starts empty, so export your games here and open the file "
                   "there."));
        }
    });
}

void PageEvents::describeStorageFailure()
{
    m_services.library()->setStorageFailure(
        m_storageError.isEmpty() ? QString()
        : m_storageError == "QuotaExceededError"_L1
            ? tr("The browser's storage is full. Make room, or export your games in the settings.")
            : tr("The browser does not let this site store anything. You can export your games in "
                 "the settings."));
}

} // namespace twenty48
