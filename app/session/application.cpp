#include "app/session/application.h"

#include "app/session/command_error.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace Qt::StringLiterals;

namespace twenty48 {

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
        return body();
    } catch (const CommandError& error) {
        printError(error.message());
        return error.exitCode();
    }
}

void printLine(const QString& text)
{
    std::cout << text.toStdString() << '\n';
}

void printError(const QString& text)
{
    std::cerr << text.toStdString() + '\n';
}

} // namespace twenty48
