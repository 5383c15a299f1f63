#include "app/cli/terminal/terminal.h"

#include <array>
#include <csignal>
#include <iostream>

#include <windows.h>

namespace twenty48 {
namespace {

// Global, because the signal handler uses them.
DWORD originalInputMode = 0;
bool hasScreen = false;

HANDLE input()
{
    return GetStdHandle(STD_INPUT_HANDLE);
}

HANDLE output()
{
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

bool takesEscapes(HANDLE stream)
{
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode) &&
           SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::optional<std::string> readConsole(std::chrono::milliseconds timeout)
{
    if (WaitForSingleObject(input(), static_cast<DWORD>(timeout.count())) == WAIT_TIMEOUT)
        return std::string();
    std::array<INPUT_RECORD, 128> records{};
    DWORD count = 0;
    if (!ReadConsoleInputA(input(), records.data(), static_cast<DWORD>(records.size()), &count))
        return std::nullopt;
    std::string bytes;
    for (DWORD index = 0; index < count; ++index) {
        const INPUT_RECORD& record = records[index];
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT)
            bytes += '\x0c';
        else if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown &&
                 record.Event.KeyEvent.uChar.AsciiChar)
            bytes += record.Event.KeyEvent.uChar.AsciiChar;
    }
    return bytes;
}

} // namespace

bool Terminal::isInteractive()
{
    DWORD mode = 0;
    return GetConsoleMode(input(), &mode);
}

bool Terminal::canDraw()
{
    return takesEscapes(output());
}

bool Terminal::canDrawProgress()
{
    return takesEscapes(GetStdHandle(STD_ERROR_HANDLE));
}

QSize Terminal::size()
{
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (!GetConsoleScreenBufferInfo(output(), &info))
        return {80, 24};
    return {info.srWindow.Right - info.srWindow.Left + 1,
            info.srWindow.Bottom - info.srWindow.Top + 1};
}

std::optional<std::string> Terminal::read(std::chrono::milliseconds timeout)
{
    if (isInteractive())
        return readConsole(timeout);
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    if (!ReadFile(input(), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) ||
        count == 0)
        return std::nullopt;
    return std::string(buffer.data(), count);
}

Terminal::Terminal()
{
    GetConsoleMode(input(), &originalInputMode);
    hasScreen = canDraw();
    std::signal(SIGBREAK, onSignal);
    enter();
}

Terminal::~Terminal()
{
    leave();
    std::signal(SIGBREAK, SIG_DFL);
}

void Terminal::enter()
{
    // Without processed input, Ctrl+C arrives as a key, which quits.
    SetConsoleMode(input(), ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_WINDOW_INPUT);
    if (hasScreen)
        std::cout << enterScreen << std::flush;
}

void Terminal::leave()
{
    if (hasScreen)
        std::cout << leaveScreen << std::flush;
    SetConsoleMode(input(), originalInputMode);
}

void Terminal::onSignal(int number)
{
    leave();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace twenty48
