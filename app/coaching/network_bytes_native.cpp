#include "app/coaching/networks.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace twenty48 {

std::string Networks::builtInBytes(const QString& fileName,
                                   const std::atomic<bool>* /*isCancelled*/)
{
    return QResource(u":/networks/"_s + fileName).uncompressedData().toStdString();
}

} // namespace twenty48
