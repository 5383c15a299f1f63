#include "app/gui/files/folder_model.h"

#include "app/base/input_limits.h"
#include "app/storage/game_file.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace twenty48 {

int FolderModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant FolderModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Entry& entry = m_entries[static_cast<std::size_t>(index.row())];
    return role == NameRole       ? QVariant(entry.name)
           : role == IsFolderRole ? QVariant(entry.isFolder)
                                  : QVariant();
}

QHash<int, QByteArray> FolderModel::roleNames() const
{
    return {{NameRole, "name"}, {IsFolderRole, "isFolder"}};
}

QString FolderModel::remark() const
{
    if (m_isCutShort)
        return tr("This folder is too large to show whole. Type a name to reach the rest.");
    if (!m_folder.isReadable())
        return tr("This folder cannot be read.");
    return m_entries.empty() ? tr("There are no games in this folder.") : QString();
}

QList<QUrl> FolderModel::games() const
{
    QList<QUrl> urls;
    for (const Entry& entry : m_entries) {
        const QString suffix = QFileInfo(entry.name).suffix().toLower();
        if (!entry.isFolder &&
            (suffix == u"t48" || suffix == u"vrs" || suffix == u"rpl" || suffix == u"txt"))
            urls << QUrl::fromLocalFile(m_folder.path() + u'/' + entry.name);
    }
    return urls;
}

void FolderModel::start(const QUrl& suggestion, bool isExporting)
{
    const QFileInfo file(suggestion.toLocalFile());
    m_isExporting = isExporting;
    m_suggestedName = file.fileName();
    emit chosenChanged();
    enter(file.path());
}

FolderModel::Outcome FolderModel::choose(const QString& typed)
{
    QString name = m_folder.exists(typed.isEmpty() ? u"."_s : typed) ? typed : typed.trimmed();
    if (name.isEmpty())
        return Nothing;
    if (name == u"~" || name.startsWith(u"~/"))
        name.replace(0, 1, QDir::homePath());
    // Not QDir::filePath(), which takes a name that starts with a colon for one of Qt's resources.
    m_chosen.setFile(QDir::isAbsolutePath(name) && !name.startsWith(u':')
                         ? name
                         : m_folder.path() + u'/' + name);
    if (m_chosen.isDir()) {
        enter(m_chosen.filePath());
        return Entered;
    }
    if (m_isExporting && m_chosen.suffix().isEmpty() && !name.endsWith(u'/'))
        m_chosen.setFile(m_chosen.filePath() + suggestedSuffix());
    emit chosenChanged();
    return m_isExporting && m_chosen.exists() ? Taken : Chosen;
}

void FolderModel::enter(const QString& path)
{
    beginResetModel();
    m_folder.setPath(QDir::cleanPath(path));
    m_entries.clear();
    // A replay may have any name, so every file can be opened.
    QDirIterator entries(m_folder.path(), QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot);
    for (int seen = 0; entries.hasNext() && seen < limits::listedFiles; ++seen) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() || !m_isExporting || entry.fileName().endsWith(suggestedSuffix()))
            m_entries.push_back({entry.fileName(), entry.isDir()});
    }
    m_isCutShort = entries.hasNext();
    const auto rank = [](const Entry& entry) {
        return entry.isFolder ? 0 : entry.name.endsWith(GameFile::suffix) ? 1 : 2;
    };
    std::ranges::sort(m_entries, [&rank](const Entry& one, const Entry& other) {
        return rank(one) != rank(other) ? rank(one) < rank(other)
                                        : one.name.compare(other.name, Qt::CaseInsensitive) < 0;
    });
    endResetModel();
    emit changed();
}

} // namespace twenty48
