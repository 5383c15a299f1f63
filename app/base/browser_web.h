#pragma once

#include <QString>

#include <emscripten/val.h>
#include <functional>

/// The way to the page's scripts, which are in app/web.
namespace twenty48::browser {

using emscripten::val;

/// Calls a function of the `page` object that start.js gives the program.
template <typename Result = void, typename... Arguments>
Result call(const char* function, Arguments&&... arguments)
{
    return val::module_property("page").call<Result>(function,
                                                     std::forward<Arguments>(arguments)...);
}

/// An object whose handle() the page can call, and which the page must delete().
val callback(std::function<void(const val&)> function);

/// Lets the page send a message of that name. The handler's result tells it whether that was taken.
void answer(const char* message, std::function<bool(const val&)> handler);
/// For a message that needs no answer.
void listen(const char* message, std::function<void(const val&)> handler);

/// Once the promise has settled, calls one of the two: the second with the error's name.
void await(const val& promise, std::function<void(const val&)> resolved,
           std::function<void(const QString&)> rejected);

/// The bytes of a file that comes after launch, such as a network. A promise.
inline val download(const QString& name)
{
    return call<val>("download", name.toStdString());
}

} // namespace twenty48::browser
