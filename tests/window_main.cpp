#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char* argv[])
{
    const QGuiApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return twenty48::test::runSuite(QCoreApplication::arguments());
}
