#pragma once

#include <QProcess>

#include <termios.h>

namespace twenty48::test {

/// twenty48-cli on a real pseudo-terminal, which is its controlling terminal.
class Pty {
public:
    explicit Pty(const QStringList& arguments, const QStringList& variables = {}, int rows = 24,
                 int columns = 80);
    ~Pty();
    Q_DISABLE_COPY_MOVE(Pty)

    QProcess& process() { return m_process; }
    void type(const QByteArray& keys) const;
    void signal(int number) const;

    /// All that the program has written so far.
    QString output();
    /// The last frame drawn, without escape sequences.
    QString screen();
    [[nodiscard]] bool shows(const QString& text);
    /// Whether the terminal's settings are as they were before the program started.
    bool isRestored() const;

private:
    int m_master = -1;
    int m_slave = -1;
    termios m_before{};
    QByteArray m_output;
    QProcess m_process;
};

} // namespace twenty48::test
