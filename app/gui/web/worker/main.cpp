// The coach in a browser's worker, without Qt. app/web/coach-worker.js runs it.

#include "core/coach/network/built_in.h"
#include "core/service/coach_server.h"
#include "core/service/wire.h"

#include <cstdlib>

#define TWENTY48_IMPORT(name) [[clang::import_module("worker"), clang::import_name(#name)]]

extern "C" {
/// Chooses the request or a network's file, by its name, and returns its size.
TWENTY48_IMPORT(openInput) std::size_t openInput(const char* name, std::size_t nameSize);
TWENTY48_IMPORT(readInput) void readInput(char* into);
TWENTY48_IMPORT(postAnswer) void postAnswer(const char* bytes, std::size_t size, bool isLast);
TWENTY48_IMPORT(nowMs) double nowMs();
}

using namespace twenty48;

namespace {

std::string inputNamed(const std::string& name)
{
    std::string bytes(openInput(name.data(), name.size()), '\0');
    readInput(bytes.data());
    return bytes;
}

std::shared_ptr<const Network> networkFor(const Variant& variant)
{
    if (!hasNetwork(variant))
        return nullptr;
    std::optional<Network> network = readBuiltInNetwork(variant, inputNamed);
    if (!network)
        std::abort();
    return std::make_shared<const Network>(std::move(*network));
}

std::chrono::steady_clock::time_point now()
{
    return std::chrono::steady_clock::time_point(
        std::chrono::milliseconds(static_cast<std::int64_t>(nowMs())));
}

void post(const CoachAnswer& answer, bool isLast)
{
    const std::string bytes = encode(answer);
    postAnswer(bytes.data(), bytes.size(), isLast);
}

} // namespace

extern "C" [[clang::export_name("serve")]] void serve()
{
    static CoachServer server({networkFor, now});
    const auto send = [](const CoachAnswer& answer) { post(answer, false); };
    post(server.serve(decodeRequest(inputNamed("request")), send), true);
}
