#pragma once

#include "app/settings/translator.h"

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// The second base of a model that a page declares. The page sets its required properties, and the
/// work starts in componentComplete(). Bindings may read the model before that. Leaving the page
/// destroys it, which cancels its work.
class PageModel : public QQmlParserStatus {
public:
    void classBegin() final {}
};

} // namespace twenty48
