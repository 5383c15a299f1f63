#pragma once

#include <QString>

#include <functional>

namespace twenty48 {

QString applicationId();

/// Names the application, which decides where both programs keep their data, then runs `body`.
/// A CommandError is printed and becomes the exit code.
int runApplication(const std::function<int()>& body);

/// These two show control characters, which a file's name may hold, as harmless text.
void printLine(const QString& text);
void printError(const QString& text);
/// For the program's own text, with its colours. It and printLine() throw CommandError once
/// standard output has failed.
void printStyled(const QString& text);

} // namespace twenty48
