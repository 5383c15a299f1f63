#pragma once

#include "app/session/profile.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace twenty48 {

/// The arguments of one command. Every command takes --help, --version, --data-dir and --lang.
/// Mistakes are thrown as CommandError.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Opens the profile at once, so that help and errors are in the player's language.
    /// `name` is the command as a player types it; `arguments` are those that follow it.
    CommandLine(QString name, QStringList arguments);

    Profile& profile() { return m_profile; }

    void setDescription(const QString& description);
    void addOption(const QString& name, const QString& description, const QString& valueName = {});
    /// With a syntax that ends in `...`, there may be any number.
    void addOperand(const QString& syntax, const QString& description);

    /// Returns false if it has printed help or the version, and there is nothing more to do.
    [[nodiscard]] bool parse();

    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    bool hasOperand() const { return !m_parser.positionalArguments().isEmpty(); }
    /// Empty if it was not given.
    QString operand() const { return m_parser.positionalArguments().value(0); }
    QStringList operands() const { return m_parser.positionalArguments(); }

    /// The value of an option that takes a whole number.
    quint64 number(const QString& option, quint64 lowest, quint64 highest) const;
    quint64 numberOr(quint64 fallback, const QString& option, quint64 lowest, quint64 highest) const
    {
        return isSet(option) ? number(option, lowest, highest) : fallback;
    }
    /// The value of an option that takes a preset's name.
    Rules preset(const QString& option) const;

    [[noreturn]] void reject(const QString& mistake) const;

private:
    QString helpText() const;

    QString m_name;
    QStringList m_arguments;
    Profile m_profile;
    QCommandLineParser m_parser;
    qsizetype m_mostOperands = 0;
};

} // namespace twenty48
