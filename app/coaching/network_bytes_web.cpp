#include "app/base/browser_web.h"
#include "app/base/command_error.h"
#include "app/coaching/networks.h"

#include <future>

using namespace std::chrono_literals;

namespace twenty48 {

QByteArray Networks::builtInBytes(const QString& fileName, const std::atomic<bool>* isCancelled)
{
    const auto arrival = std::make_shared<std::promise<QByteArray>>();
    std::future<QByteArray> download = arrival->get_future();
    QMetaObject::invokeMethod(qApp, [fileName, arrival] {
        browser::await(
            browser::download(fileName),
            [arrival](const browser::val& bytes) {
                arrival->set_value(QByteArray::fromEcmaUint8Array(bytes));
            },
            [arrival](const QString& /*error*/) { arrival->set_value({}); });
    });
    // The main thread may be waiting for this one to end, and the download cannot end without it.
    while (download.wait_for(10ms) != std::future_status::ready) {
        if (isCancelled && *isCancelled)
            throw CommandError(BadInput, {});
    }
    QByteArray bytes = download.get();
    if (bytes.isEmpty()) {
        throw CommandError(BadInput, tr("The coach has not been downloaded yet. Go online, and "
                                        "try again."));
    }
    return bytes;
}

} // namespace twenty48
