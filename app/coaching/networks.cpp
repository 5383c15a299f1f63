#include "app/coaching/networks.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "app/base/strings.h"
#include "app/messages/wording.h"
#include "core/coach/network/built_in.h"
#include "core/coach/network/network_file.h"

#include <QDir>
#include <QResource>

#include <map>
#include <mutex>

namespace twenty48 {

std::shared_ptr<const Network> Networks::builtIn(const Variant& variant)
{
    const std::optional<std::string> name = networkName(variant);
    if (!name)
        return nullptr;

    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const Network>> inUse;
    const std::scoped_lock lock(mutex);
    if (auto shared = inUse[*name].lock())
        return shared;

    std::optional<Network> network = readBuiltInNetwork(variant, [](const std::string& fileName) {
        return QResource(":/networks/" + toQString(fileName)).uncompressedData().toStdString();
    });
    if (!network) {
        throw CommandError(
            BadInput, tr("The coach cannot start, because its data is damaged. Installing Twenty48 "
                         "again will mend it, and keeps your games."));
    }
    auto shared = std::make_shared<const Network>(std::move(*network));
    inUse[*name] = shared;
    return shared;
}

std::shared_ptr<const Network> Networks::fromFile(const QString& path, Shape shape)
{
    const QString shownPath = QDir::toNativeSeparators(path);
    std::optional<Network> network = readNetwork(Disk::read(path, limits::network));
    if (!network)
        throw CommandError(BadInput, tr("'%1' is damaged, or is not a network.").arg(shownPath));
    if (network->shape != shape) {
        throw CommandError(BadInput, tr("'%1' is a network for %2, not %3.")
                                         .arg(shownPath, Wording::shapeTitle(network->shape),
                                              Wording::shapeTitle(shape)));
    }
    return std::make_shared<const Network>(std::move(*network));
}

} // namespace twenty48
