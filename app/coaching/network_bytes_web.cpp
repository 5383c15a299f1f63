#include "app/base/browser_web.h"
#include "app/base/command_error.h"
#include "app/coaching/networks.h"

#include <future>

using namespace std::chrono_literals;

namespace twenty48 {
namespace {

/// With no copy in between, since WebAssembly never gives memory back.
std::string copyOf(const browser::val& bytes)
{
    std::string copy(bytes["length"].as<std::size_t>(), '\0');
    browser::val(emscripten::typed_memory_view(copy.size(), copy.data())).call<void>("set", bytes);
    return copy;
}

} // namespace

std::string Networks::builtInBytes(const QString& fileName, const std::atomic<bool>* isCancelled)
{
    const auto arrival = std::make_shared<std::promise<std::string>>();
    std::future<std::string> download = arrival->get_future();
    QMetaObject::invokeMethod(qApp, [fileName, arrival] {
        browser::await(
            browser::download(fileName),
            [arrival](const browser::val& bytes) { arrival->set_value(copyOf(bytes)); },
            [arrival](const QString& /*error*/) { arrival->set_value({}); });
    });
    // The main thread may be waiting for this one to end, and the download cannot end without it.
    while (download.wait_for(10ms) != std::future_status::ready) {
        if (isCancelled && *isCancelled)
            throw CommandError(BadInput, {});
    }
    std::string bytes = download.get();
    if (bytes.empty()) {
        throw CommandError(BadInput, tr("The coach has not been downloaded yet. Go online, and "
                                        "try again."));
    }
    return bytes;
}

} // namespace twenty48
