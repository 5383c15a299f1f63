#include "app/settings/settings.h"

#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/base/input_limits.h"
#include "core/notation/shape_names.h"

#include <QSettings>

namespace twenty48 {
namespace {

bool isWithinLimit(const QString& path)
{
    return QFileInfo(path).size() <= limits::settings;
}

} // namespace

Settings::Settings(const QString& filePath) : m_filePath(filePath)
{
    if (isWithinLimit(filePath)) {
        const QSettings file(filePath, QSettings::IniFormat);
        for (const QString& key : file.allKeys())
            m_stored.insert(key, file.value(key));
    }
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(std::chrono::seconds(1));
    connect(&m_retryTimer, &QTimer::timeout, this, &Settings::save);
}

void Settings::setWindowSize(QSize size)
{
    if (size.width() != windowWidth())
        setWindowWidth(size.width());
    if (size.height() != windowHeight())
        setWindowHeight(size.height());
}

Shape Settings::shape() const
{
    return parseShape(boardSize().toStdString()).value_or(Shape());
}

void Settings::setShape(Shape shape, Keep keep)
{
    setBoardSize(toQString(formatSize(shape)), keep);
}

Variant Settings::variant() const
{
    return Variant{shape(), presetRules(preset().toStdString()).value_or(customRules().toRules())};
}

void Settings::keepChoicesOfThisRun()
{
    if (!m_thisRun.isEmpty())
        write(std::exchange(m_thisRun, {}));
}

bool Settings::isBoardSize(const QString& size)
{
    const std::optional<Shape> shape = parseShape(size.toStdString());
    return shape && isPlayable(*shape);
}

bool Settings::isRulesName(const QString& name)
{
    return name == toQString(customRulesName) || presetRules(name.toStdString());
}

bool Settings::isLanguageChoice(const QString& code)
{
    return code == systemLanguage || findLanguage(code);
}

QString Settings::read(const QString& key) const
{
    return m_thisRun.value(key, m_stored.value(key)).toString();
}

int Settings::readNumber(const QString& key, int lowest, int highest, int fallback) const
{
    bool isNumber = false;
    const int number = read(key).toInt(&isNumber);
    return isNumber && number >= lowest && number <= highest ? number : fallback;
}

void Settings::write(const QVariantMap& values, Keep keep)
{
    const Variant before = variant();
    if (keep == Keep::ThisRun) {
        m_thisRun.insert(values);
    } else {
        for (const QString& key : values.keys())
            m_thisRun.remove(key);
        m_stored.insert(values);
        m_unsaved.insert(values);
        save();
    }
    emit changed();
    if (variant() != before)
        emit variantChanged();
}

void Settings::save()
{
    QString problem;
    try {
        if (!isWithinLimit(m_filePath))
            Disk::failToWrite(m_filePath, tr("it is too large to hold settings"));
        // A new one each time, because a QSettings never forgets an error.
        QSettings file(m_filePath, QSettings::IniFormat);
        for (const auto& [key, value] : m_unsaved.asKeyValueRange())
            file.setValue(key, value);
        file.sync();
        if (file.status() == QSettings::AccessError)
            Disk::failToWrite(m_filePath, tr("the system refused"));
        m_unsaved.clear();
    } catch (const CommandError& error) {
        problem = error.message();
        m_retryTimer.start();
    }
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace twenty48
