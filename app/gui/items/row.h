#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Declares a member of a Q_GADGET, and a property that lets QML read it.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define TWENTY48_FIELD(Type, name)                                                                 \
    Q_PROPERTY(Type name MEMBER name CONSTANT FINAL)                                               \
    Type name{};
