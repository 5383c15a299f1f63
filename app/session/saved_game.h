#pragma once

#include "core/notation/journal.h"

#include <QFile>

#include <memory>

namespace twenty48 {

class DataFolder;

/// A journal and its file in the data folder. The whole text stays in memory, so whatever happens
/// to the file, save() can put it right as soon as the disk allows.
class SavedGame {
public:
    /// Nothing is written until save().
    SavedGame(const DataFolder& folder, QString name, Journal journal);

    /// Only reads. A damaged game opens as far as it is good. Throws CommandError if none of it is.
    static std::unique_ptr<SavedGame> load(const DataFolder& folder, const QString& name);

    const QString& name() const { return m_name; }
    Journal& journal() { return m_journal; }
    const Journal& journal() const { return m_journal; }
    GameSummary summary() const { return m_journal.summary(m_name.toStdString()); }
    /// What load() found wrong; empty if nothing, or if it has been taken.
    QString takeDamage() { return std::exchange(m_damage, {}); }

    /// Whether the file is still the only copy of a damaged original.
    bool mustKeepOriginal() const { return m_mustKeepOriginal; }

    /// Hands what is new to the operating system. Throws CommandError, and may be tried again.
    void save();
    /// Has it written to the disk, and notices if the file has been removed.
    void sync();

private:
    void open();
    std::size_t size() const { return m_journal.text().size(); }

    const DataFolder& m_folder;
    QString m_name;
    Journal m_journal;
    QString m_damage;
    QFile m_file;
    /// How much of the text the file is known to start with.
    std::size_t m_written = 0;
    /// The size at which this object last saw the file.
    qint64 m_fileSize = 0;
    bool m_mustKeepOriginal = false;
};

} // namespace twenty48
