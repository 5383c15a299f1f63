#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <memory>

using namespace Qt::StringLiterals;

namespace twenty48::test {
namespace {

QMap<QString, QObject* (*)()>& suites()
{
    static QMap<QString, QObject* (*)()> byName;
    return byName;
}

} // namespace

bool addSuite(const char* file, QObject* (*make)())
{
    const QRegularExpression decoration(uR"(.*tests/|tst_|(_posix|_linux)?\.cpp)"_s);
    suites().insert(QDir::fromNativeSeparators(QString::fromUtf8(file)).remove(decoration), make);
    return true;
}

bool isThorough()
{
    return qEnvironmentVariableIsSet("TWENTY48_THOROUGH");
}

int runSuite(QStringList arguments)
{
    const auto make = suites().value(arguments.value(1));
    if (!make) {
        qWarning("Name one of these suites:\n%s", qPrintable(suites().keys().join(u'\n')));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(make());
    return QTest::qExec(suite.get(), arguments);
}

} // namespace twenty48::test
