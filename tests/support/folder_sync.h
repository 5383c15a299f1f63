#pragma once

#include "tests/support/saved_files.h"

#include <QFile>
#include <QTemporaryDir>

namespace twenty48::test {

/// Keeps two folders alike as Syncthing does, with a conflict copy where both have changed a file.
class FolderSync {
public:
    FolderSync(const QTemporaryDir& one, const QTemporaryDir& other) : m_dirs{&one, &other} {}

    void run()
    {
        const std::array sides{snapshotOf(m_dirs[0]->path()), snapshotOf(m_dirs[1]->path())};
        Snapshot merged;
        for (const QString& name : sides[0].keys() + sides[1].keys()) {
            const QByteArray first = sides[0][name];
            const QByteArray second = sides[1][name];
            const bool takesFirst =
                second == m_last.value(name) || (second.isNull() && first != m_last.value(name));
            if (!(takesFirst ? first : second).isNull())
                merged[name] = takesFirst ? first : second;
            if (!takesFirst && first != second && first != m_last.value(name) && !first.isNull() &&
                name != "lock")
                merged[conflictPath(name, m_runs)] = first;
        }
        for (std::size_t side = 0; side < 2; ++side) {
            for (const QString& name : sides.at(side).keys() + merged.keys()) {
                if (!merged.contains(name))
                    QFile::remove(m_dirs.at(side)->filePath(name));
                else if (merged[name] != sides.at(side)[name])
                    replaceFile(m_dirs.at(side)->filePath(name), merged[name]);
            }
        }
        m_last = merged;
        ++m_runs;
    }

private:
    std::array<const QTemporaryDir*, 2> m_dirs;
    Snapshot m_last;
    int m_runs = 0;
};

} // namespace twenty48::test
