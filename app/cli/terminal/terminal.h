#pragma once

#include <QSize>

#include <chrono>
#include <optional>
#include <string>

namespace twenty48 {

/// While one exists, keys arrive singly and unechoed, and drawing goes to a screen of its own.
/// The terminal is put back however the program ends, short of being killed outright.
class Terminal {
public:
    /// Whether standard input is a terminal.
    static bool isInteractive();
    /// Whether standard output is a terminal that understands escape sequences.
    static bool canDraw();
    /// The same for standard error.
    static bool canDrawProgress();
    /// In characters.
    static QSize size();

    /// Waits for standard input, which may also be a pipe or a file. Returns an empty string if
    /// none came in time, and nothing at its end or when asked to quit. A resize reads as Ctrl+L.
    static std::optional<std::string> read(std::chrono::milliseconds timeout);

    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

private:
    static constexpr std::string_view enterScreen = "\x1b[?1049h\x1b[?25l";
    static constexpr std::string_view leaveScreen = "\x1b[0m\x1b[?25h\x1b[?1049l";

    static void enter();
    static void leave();
    static void onSignal(int number);
};

} // namespace twenty48
