#include "app/cli/terminal/terminal.h"

#include <QByteArray>

#include <array>
#include <cerrno>
#include <csignal>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace twenty48 {
namespace {

// Global, because signal handlers use them.
termios original;
bool hasScreen = false;
volatile std::sig_atomic_t isAskedToQuit = 0;
volatile std::sig_atomic_t needsRedraw = 0;

constexpr std::array handledSignals{SIGINT,  SIGTERM, SIGHUP,  SIGPIPE, SIGWINCH, SIGTSTP, SIGCONT,
                                    SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGILL,   SIGFPE};

void handle(int number, void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    sigaction(number, &action, nullptr);
}

bool takesEscapes(int stream)
{
    return isatty(stream) && qgetenv("TERM") != "dumb";
}

void send(std::string_view text)
{
    [[maybe_unused]] const auto written =
        hasScreen ? write(STDOUT_FILENO, text.data(), text.size()) : 0;
}

} // namespace

bool Terminal::isInteractive()
{
    return isatty(STDIN_FILENO);
}

bool Terminal::canDraw()
{
    return takesEscapes(STDOUT_FILENO);
}

bool Terminal::canDrawProgress()
{
    return takesEscapes(STDERR_FILENO);
}

QSize Terminal::size()
{
    winsize window{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return window.ws_row > 0 ? QSize(window.ws_col, window.ws_row) : QSize(80, 24);
}

std::optional<std::string> Terminal::read(std::chrono::milliseconds timeout)
{
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const bool isReady = !isAskedToQuit && poll(&input, 1, static_cast<int>(timeout.count())) > 0;
    if (isAskedToQuit)
        return std::nullopt;
    if (!isReady) {
        const bool redraws = needsRedraw;
        needsRedraw = 0;
        return redraws ? "\x0c" : "";
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0)
        return std::string(buffer.data(), static_cast<std::size_t>(count));
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? std::optional(std::string())
                                                            : std::nullopt;
}

Terminal::Terminal()
{
    tcgetattr(STDIN_FILENO, &original);
    hasScreen = canDraw();
    for (const int number : handledSignals)
        handle(number, onSignal);
    enter();
}

Terminal::~Terminal()
{
    leave();
    for (const int number : handledSignals)
        handle(number, SIG_DFL);
}

void Terminal::enter()
{
    termios raw = original;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    // Ctrl+S beside Ctrl+Z must not freeze the screen, and Ctrl+Z is undo.
    raw.c_iflag &= ~static_cast<tcflag_t>(IXON);
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    send(enterScreen);
}

void Terminal::leave()
{
    send(leaveScreen);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

void Terminal::onSignal(int number)
{
    switch (number) {
    case SIGINT:
    case SIGTERM:
    case SIGHUP:
    case SIGPIPE:
        isAskedToQuit = 1;
        break;
    case SIGCONT:
        enter();
        [[fallthrough]];
    case SIGWINCH:
        needsRedraw = 1;
        break;
    case SIGTSTP:
        leave();
        raise(SIGSTOP);
        break;
    default:
        leave();
        handle(number, SIG_DFL);
        raise(number);
    }
}

} // namespace twenty48
