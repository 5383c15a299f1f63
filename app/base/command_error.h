#pragma once

#include <QString>

#include <stdexcept>

namespace twenty48 {

enum ExitCode : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2, Interrupted = 130 };

/// Ends a command with a message in the player's language.
class CommandError : public std::runtime_error {
public:
    CommandError(ExitCode exitCode, const QString& message)
        : std::runtime_error(message.toStdString()), m_exitCode(exitCode)
    {
    }

    ExitCode exitCode() const { return m_exitCode; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    ExitCode m_exitCode;
};

} // namespace twenty48
