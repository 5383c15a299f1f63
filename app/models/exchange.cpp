#include "app/models/exchange.h"

#include "app/models/notices.h"
#include "app/session/game_file.h"
#include "app/session/session.h"
#include "app/session/strings.h"
#include "core/notation/position.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// QFile takes Android's content:// URLs as they are.
QString pathOf(const QUrl& url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded);
}

} // namespace

void Exchange::openFile(const QUrl& url)
{
    m_notices.attempt([&] {
        const bool isNew = m_session.open(GameFile::read(pathOf(url), true));
        m_notices.confirm(isNew ? tr("Game opened.")
                                : tr("You already have this game, so it opens where you left it."));
        emit opened();
    });
}

void Exchange::exportGame(const QString& name, const QUrl& url)
{
    m_notices.attempt([&] {
        const GameStore& store = m_session.store();
        store.folder().exportGame(name.isEmpty() ? m_session.journal() : store.journalOf(name),
                                  pathOf(url));
        m_notices.confirm(tr("Game exported."));
    });
}

QUrl Exchange::suggestedFile()
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name =
        QDateTime::currentDateTime().toString(u"'2048-'yyyyMMdd-HHmmss"_s) + GameFile::suffix;
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home()).filePath(name));
}

void Exchange::copyPosition(const BoardModel* model)
{
    QGuiApplication::clipboard()->setText(toQString(formatPosition(model->shownBoard())));
    m_notices.confirm(tr("Position copied."));
}

void Exchange::pastePosition()
{
    playPosition(QGuiApplication::clipboard()->text());
}

void Exchange::playPosition(const QString& text)
{
    m_notices.attempt([&] {
        m_session.startNewGame({.position = GameOptions::readPosition(text)});
        m_notices.confirm(tr("Playing from that position."));
        emit opened();
    });
}

} // namespace twenty48
