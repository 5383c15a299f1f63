#include "tests/support/pty.h"

#include "tests/support/program.h"

#include <QRegularExpression>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <stdexcept>
#include <sys/ioctl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace twenty48::test {

Pty::Pty(const QStringList& arguments, const QStringList& variables, int rows, int columns)
    : m_master(posix_openpt(O_RDWR | O_NOCTTY))
{
    if (m_master < 0 || grantpt(m_master) != 0 || unlockpt(m_master) != 0)
        throw std::runtime_error("no pseudo-terminal");
    fcntl(m_master, F_SETFL, O_NONBLOCK);
    fcntl(m_master, F_SETFD, FD_CLOEXEC);
    m_slave = open(ptsname(m_master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0,
                       0};
    ioctl(m_slave, TIOCSWINSZ, &size);
    tcgetattr(m_slave, &m_before);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"TERM"_s, u"xterm-256color"_s);
    environment.remove(u"NO_COLOR"_s);
    for (const QString& variable : variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    m_process.setProcessEnvironment(environment);
    m_process.setChildProcessModifier([slave = m_slave] {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            dup2(slave, stream);
    });
    m_process.start(programPath(u"twenty48-cli"_s), arguments);
}

Pty::~Pty()
{
    m_process.kill();
    m_process.waitForFinished();
    close(m_slave);
    close(m_master);
}

void Pty::type(const QByteArray& keys) const
{
    if (write(m_master, keys.constData(), static_cast<std::size_t>(keys.size())) != keys.size())
        throw std::runtime_error("cannot type");
}

void Pty::signal(int number) const
{
    if (m_process.processId() > 0)
        kill(static_cast<pid_t>(m_process.processId()), number);
}

QString Pty::output()
{
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(m_master, buffer.data(), buffer.size())) > 0;)
        m_output.append(buffer.data(), count);
    return QString::fromUtf8(m_output);
}

QString Pty::screen()
{
    static const QRegularExpression escapes(u"\x1b\\[[0-9;?]*[a-zA-Z]|\r"_s);
    return output().section(u"\x1b[H"_s, -1).remove(escapes);
}

bool Pty::shows(const QString& text)
{
    return QTest::qWaitFor([&] { return screen().contains(text); }, 20'000);
}

bool Pty::isRestored() const
{
    termios now{};
    tcgetattr(m_slave, &now);
    return now.c_lflag == m_before.c_lflag && now.c_iflag == m_before.c_iflag &&
           std::ranges::equal(now.c_cc, m_before.c_cc);
}

} // namespace twenty48::test
