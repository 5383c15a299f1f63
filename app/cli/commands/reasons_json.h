#pragma once

#include "app/base/strings.h"
#include "core/review/review_names.h"

#include <QJsonArray>

namespace twenty48 {

inline QJsonArray codesOf(const std::vector<Reason>& reasons)
{
    QJsonArray codes;
    for (const Reason& reason : reasons)
        codes << toQString(reasonNames.of(reason.code));
    return codes;
}

} // namespace twenty48
