#pragma once

#include "core/notation/position.h"
#include "core/rules/rules.h"

#include <QCoreApplication>

namespace twenty48 {

/// Core's names and error codes in the player's language.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// These two take a preset's name or customRulesName.
    static QString rulesTitle(std::string_view name);
    static QString rulesSummary(std::string_view name);

    /// Such as "4×4 Classic".
    static QString variantTitle(const Variant& variant);
    /// The names that --rules takes.
    static QString presetNameList();

    static QString describe(const PositionError& error);

    /// Someone else's text, made short and free of control characters to go inside a message.
    static QString excerpt(std::string_view text);
};

} // namespace twenty48
