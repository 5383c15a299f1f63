#pragma once

#include <QQmlEngine>
#include <QQmlParserStatus>

namespace twenty48 {

/// The second base of a model that a page declares. The page sets its required properties, and the
/// work starts in componentComplete(). Bindings may read the model before that. Leaving the page
/// destroys it, which cancels its work.
class PageModel : public QQmlParserStatus {
public:
    void classBegin() final {}

protected:
    /// For a model that holds translated text.
    template <typename Model, typename Slot> static void onLanguageChange(Model* model, Slot slot)
    {
        QObject::connect(qmlEngine(model), &QQmlEngine::uiLanguageChanged, model, slot);
    }
};

} // namespace twenty48
