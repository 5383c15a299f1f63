#pragma once

#include <QString>

#include <functional>

namespace twenty48 {

QString applicationId();

/// Names the application, which decides where both programs keep their data, then runs `body`.
/// A CommandError is printed and becomes the exit code.
int runApplication(const std::function<int()>& body);

void printLine(const QString& text);
void printError(const QString& text);

} // namespace twenty48
