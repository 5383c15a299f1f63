#pragma once

#include <QAbstractListModel>
#include <QDir>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace twenty48 {

/// One folder at a time, for choosing a file in it. Its rows are the folders, then the files.
class FolderModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path READ path NOTIFY changed FINAL)
    Q_PROPERTY(bool hasParent READ hasParent NOTIFY changed FINAL)
    /// Says why rows are missing; empty if none are.
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(int gameCount READ gameCount NOTIFY changed FINAL)
    Q_PROPERTY(QString suggestedName MEMBER m_suggestedName NOTIFY chosenChanged FINAL)
    Q_PROPERTY(QUrl chosenFile READ chosenFile NOTIFY chosenChanged FINAL)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY chosenChanged FINAL)

public:
    enum Role { NameRole = Qt::UserRole, IsFolderRole };
    enum Outcome {
        Nothing,
        Entered, ///< It named a folder, which is now shown.
        Chosen,
        Taken ///< Chosen, but exporting would replace a file.
    };
    Q_ENUM(Outcome)

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool hasParent() const { return !m_folder.isRoot(); }
    QString remark() const;
    QUrl chosenFile() const { return QUrl::fromLocalFile(m_chosen.filePath()); }
    QString chosenName() const { return m_chosen.fileName(); }

    int gameCount() const { return static_cast<int>(games().size()); }

    /// The files here that are named as games and replays usually are.
    Q_INVOKABLE QList<QUrl> games() const;
    Q_INVOKABLE void start(const QUrl& suggestion, bool isExporting);
    /// Takes a name or a path, as it is typed. An export without a suffix gets the suggested one.
    Q_INVOKABLE twenty48::FolderModel::Outcome choose(const QString& typed);

signals:
    void changed();
    void chosenChanged();

private:
    struct Entry {
        QString name;
        bool isFolder;
    };

    QString suggestedSuffix() const { return u'.' + QFileInfo(m_suggestedName).suffix(); }
    void enter(const QString& path);

    QDir m_folder;
    std::vector<Entry> m_entries;
    bool m_isCutShort = false;
    bool m_isExporting = false;
    QString m_suggestedName;
    QFileInfo m_chosen;
};

} // namespace twenty48
