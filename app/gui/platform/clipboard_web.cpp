#include "app/base/browser_web.h"
#include "app/gui/platform/clipboard.h"
#include "app/gui/platform/png.h"

namespace twenty48::clipboard {
namespace {

using browser::val;

void report(const val& promise, const Outcome& outcome)
{
    browser::await(
        promise, [outcome](const val& /*nothing*/) { outcome(true); },
        [outcome](const QString& /*error*/) { outcome(false); });
}

} // namespace

void copy(const QString& text, const Outcome& outcome)
{
    report(browser::call<val>("copyText", text.toStdString()), outcome);
}

void copy(const QImage& picture, const Outcome& outcome)
{
    report(browser::call<val>("copyPicture", toPng(picture).toEcmaUint8Array()), outcome);
}

void paste(const std::function<void(const std::optional<QString>&)>& take)
{
    browser::await(
        browser::call<val>("readClipboard"),
        [take](const val& text) { take(QString::fromEcmaString(text)); },
        [take](const QString& /*error*/) { take(std::nullopt); });
}

} // namespace twenty48::clipboard
