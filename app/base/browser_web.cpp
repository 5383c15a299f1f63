#include "app/base/browser_web.h"

#include <emscripten/bind.h>

namespace twenty48::browser {
namespace {

struct Handler {
    std::function<bool(const val&)> function;

    bool handle(const val& argument) const { return function(argument); }
};

EMSCRIPTEN_BINDINGS(twenty48)
{
    emscripten::class_<Handler>("Twenty48Handler").function("handle", &Handler::handle);
}

} // namespace

void answer(const char* message, std::function<bool(const val&)> handler)
{
    call("listen", std::string(message), Handler{std::move(handler)});
}

val callback(std::function<void(const val&)> function)
{
    return val(Handler{[call = std::move(function)](const val& argument) {
        call(argument);
        return true;
    }});
}

void listen(const char* message, std::function<void(const val&)> handler)
{
    call("listen", std::string(message), callback(std::move(handler)));
}

void await(const val& promise, std::function<void(const val&)> resolved,
           std::function<void(const QString&)> rejected)
{
    call("settle", promise,
         callback(
             [onValue = std::move(resolved), onError = std::move(rejected)](const val& outcome) {
                 if (outcome["error"].isString())
                     onError(QString::fromEcmaString(outcome["error"]));
                 else
                     onValue(outcome["value"]);
             }));
}

} // namespace twenty48::browser
