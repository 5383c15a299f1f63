#pragma once

// Each macro declares one setting of the class Settings: a getter name(), a setter setName(), and a
// property `name` for QML. A value that is missing, garbled or out of range reads as the fallback,
// and is never stored. They are macros because only moc can declare a property.

// NOLINTBEGIN(bugprone-macro-parentheses)

/// True or false. The fallback is false.
#define TWENTY48_FLAG(name, Name, key)                                                             \
    Q_PROPERTY(bool name READ name WRITE set##Name NOTIFY changed FINAL)                           \
    bool name() const                                                                              \
    {                                                                                              \
        return read(key) == u"true";                                                               \
    }                                                                                              \
    void set##Name(bool value, Keep keep = Keep::Always)                                           \
    {                                                                                              \
        write({{key, value}}, keep);                                                               \
    }

/// A whole number from `lowest` to `highest`.
#define TWENTY48_NUMBER(name, Name, key, lowest, highest, fallback)                                \
    Q_PROPERTY(int name READ name WRITE set##Name NOTIFY changed FINAL)                            \
    int name() const                                                                               \
    {                                                                                              \
        return readNumber(key, lowest, highest, fallback);                                         \
    }                                                                                              \
    void set##Name(int value, Keep keep = Keep::Always)                                            \
    {                                                                                              \
        if (value >= lowest && value <= highest)                                                   \
            write({{key, value}}, keep);                                                           \
    }

/// Any word that `isValid` accepts.
#define TWENTY48_WORD(name, Name, key, isValid, fallback)                                          \
    Q_PROPERTY(QString name READ name WRITE set##Name NOTIFY changed FINAL)                        \
    QString name() const                                                                           \
    {                                                                                              \
        return isValid(read(key)) ? read(key) : QString(fallback);                                 \
    }                                                                                              \
    void set##Name(const QString& value, Keep keep = Keep::Always)                                 \
    {                                                                                              \
        if (isValid(value))                                                                        \
            write({{key, value}}, keep);                                                           \
    }

/// An enum in C++. The file and QML have its word from `names`.
#define TWENTY48_CHOICE(name, Name, key, names, fallback)                                          \
    Q_PROPERTY(QString name READ name##Word WRITE set##Name##Word NOTIFY changed FINAL)            \
    decltype(fallback) name() const                                                                \
    {                                                                                              \
        return names.find(read(key).toStdString()).value_or(fallback);                             \
    }                                                                                              \
    void set##Name(decltype(fallback) value, Keep keep = Keep::Always)                             \
    {                                                                                              \
        write({{key, toQString(names.of(value))}}, keep);                                          \
    }                                                                                              \
    QString name##Word() const                                                                     \
    {                                                                                              \
        return toQString(names.of(name()));                                                        \
    }                                                                                              \
    void set##Name##Word(const QString& word)                                                      \
    {                                                                                              \
        if (const auto value = names.find(word.toStdString()))                                     \
            set##Name(*value);                                                                     \
    }

// NOLINTEND(bugprone-macro-parentheses)
