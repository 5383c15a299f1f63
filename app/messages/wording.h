#pragma once

#include "core/game/records.h"
#include "core/notation/position.h"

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
    /// Rows by columns: 2×4.
    static QString shapeTitle(Shape shape);
    static QString variantTitle(const Variant& variant);
    /// Tells one set of custom rules from another; empty for a preset.
    static QString customDetail(const Rules& rules);
    /// With what sets the game apart, such as "4×4 Classic · Practice".
    static QString gameTitle(const GameSummary& game);
    static QString statusTitle(Status status);
    /// With its digits in groups.
    static QString score(Score points);
    /// Empty if none was broken.
    static QString describe(const BrokenRecords& records, Tile largest);
    static QString describe(const DailyGoal& goal);
    static QString medalTitle(Medal medal);
    /// Such as "Bronze medal · 2,344 of 6,500 points".
    static QString standing(const DailyGoal& goal, Peak result);
    /// Minutes and seconds, or hours, minutes and seconds: 1:02:03.
    static QString duration(std::int64_t milliseconds);
    /// With tenths of a second.
    static QString clockTime(std::int64_t milliseconds);
    // The three save warnings, each followed by its cause.
    static QString movesNotSaved(const QString& cause);
    static QString dataNotSaved(const QString& cause);
    static QString settingsNotSaved(const QString& cause);
    /// Empty for none.
    static QString badFiles(const QStringList& fileNames);
    /// The names that --rules takes.
    static QString presetNameList();

    static QString describe(const PositionError& error);

    /// Someone else's text, made short and free of control characters to go inside a message.
    static QString excerpt(std::string_view text);
};

} // namespace twenty48
