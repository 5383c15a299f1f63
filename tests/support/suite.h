#pragma once

#include <QObject>

namespace twenty48::test {

/// Registers a test class under the name of its file: tests/core/rules/tst_slide.cpp is the suite
/// core/rules/slide.
bool addSuite(const char* file, QObject* (*make)());

/// Whether to take the time that scripts/check-all has, and CI has not.
bool isThorough();

/// Runs the suite that the first argument names. The other arguments go to Qt Test.
int runSuite(QStringList arguments);

} // namespace twenty48::test

#define TWENTY48_SUITE(Class)                                                                      \
    const bool has##Class =                                                                        \
        twenty48::test::addSuite(__FILE__, []() -> QObject* { return new (Class); });
