#include "app/base/application.h"

#include "app/base/command_error.h"
#include "app/base/strings.h"

#include <QCoreApplication>

#include <cerrno>
#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

void checkOutput()
{
    if (!std::cout) {
        const QString cause = qt_error_string(errno);
        throw CommandError(
            BadInput,
            QCoreApplication::translate("Application", "Cannot write the output: %1.").arg(cause));
    }
}

} // namespace

QString applicationId()
{
    return QStringLiteral(TWENTY48_APP_ID);
}

int runApplication(const std::function<int()>& body)
{
    QCoreApplication::setApplicationName(u"twenty48"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TWENTY48_VERSION));
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
    try {
        const int exitCode = body();
        std::cout.flush();
        checkOutput();
        return exitCode;
    } catch (const CommandError& error) {
        printError(error.message());
        return error.exitCode();
    }
}

void printLine(const QString& text)
{
    printStyled(printable(text));
}

void printStyled(const QString& text)
{
    std::cout << text.toStdString() << '\n';
    checkOutput();
}

void printError(const QString& text)
{
    std::cerr << printable(text).toStdString() + '\n';
}

} // namespace twenty48
