#include "app/base/command_error.h"
#include "app/base/disk.h"
#include "app/gui/platform/documents.h"

#include <QJniObject>
#include <QPointer>
#include <QStandardPaths>
#include <QtCore/private/qandroidextras_p.h>
#include <QtCore/private/qjnihelpers_p.h>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

constexpr auto intentClass = "android/content/Intent";
constexpr auto takesString = "(Ljava/lang/String;)Landroid/content/Intent;";
// Android's constants, whose values never change.
constexpr auto extraStream = "android.intent.extra.STREAM";
constexpr jint grantReadFlag = 0x1;
constexpr jint launchedFromHistoryFlag = 0x100000;
constexpr int resultOk = -1;

QJniObject javaString(const QString& text)
{
    return QJniObject::fromString(text);
}

QJniObject activity()
{
    return QJniObject(QNativeInterface::QAndroidApplication::context());
}

QJniObject makeIntent(const QString& action, const QString& type)
{
    const QJniObject intent(intentClass, "(Ljava/lang/String;)V",
                            javaString(u"android.intent.action."_s + action).object<jstring>());
    return intent.callObjectMethod("setType", takesString, javaString(type).object<jstring>());
}

void putText(const QJniObject& intent, const QString& extra, const QString& text)
{
    intent.callObjectMethod("putExtra",
                            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
                            javaString(u"android.intent.extra."_s + extra).object<jstring>(),
                            javaString(text).object<jstring>());
}

/// The content:// URLs that were picked, opened with the game or shared with it.
QStringList documentsOf(const QJniObject& intent)
{
    QList<QJniObject> uris{
        intent.callObjectMethod("getData", "()Landroid/net/Uri;"),
        intent.callObjectMethod("getParcelableExtra", "(Ljava/lang/String;)Landroid/os/Parcelable;",
                                javaString(QString::fromLatin1(extraStream)).object<jstring>())};
    const QJniObject clip = intent.callObjectMethod("getClipData", "()Landroid/content/ClipData;");
    const jint clipped = clip.isValid() ? clip.callMethod<jint>("getItemCount", "()I") : 0;
    for (jint index = 0; index < clipped; ++index) {
        uris << clip.callObjectMethod("getItemAt", "(I)Landroid/content/ClipData$Item;", index)
                    .callObjectMethod("getUri", "()Landroid/net/Uri;");
    }
    QStringList urls;
    for (const QJniObject& uri : std::as_const(uris)) {
        // Any other kind of URL could name one of the game's private files.
        if (uri.isValid() && Disk::isDocument(uri.toString()))
            urls << uri.toString();
    }
    urls.removeDuplicates();
    return urls;
}

/// Android answers on its own thread, so `take` is passed to that of `context`.
void askForDocument(const QJniObject& intent, QObject* context,
                    const std::function<void(const QStringList&)>& take)
{
    // Qt keeps one callback for each code.
    static int requestCode = 0;
    intent.callObjectMethod("addCategory", takesString,
                            javaString(u"android.intent.category.OPENABLE"_s).object<jstring>());
    QtAndroidPrivate::startActivity(
        intent, ++requestCode,
        [receiver = QPointer(context), take](int /*request*/, int result, const QJniObject& data) {
            const QStringList urls =
                result == resultOk && data.isValid() ? documentsOf(data) : QStringList();
            if (receiver && !urls.isEmpty())
                QMetaObject::invokeMethod(receiver, [take, urls] { take(urls); });
        });
}

/// Hears of files that other apps open with the game, or share with it.
class IntentListener : public QObject, public QtAndroidPrivate::NewIntentListener {
public:
    explicit IntentListener(Documents& documents) : QObject(&documents), m_documents(documents)
    {
        QtAndroidPrivate::registerNewIntentListener(this);
        offer(activity().callObjectMethod("getIntent", "()Landroid/content/Intent;"));
    }
    ~IntentListener() override { QtAndroidPrivate::unregisterNewIntentListener(this); }
    Q_DISABLE_COPY_MOVE(IntentListener)

    bool handleNewIntent(JNIEnv* /*environment*/, jobject intent) override
    {
        offer(QJniObject(intent));
        return false;
    }

private:
    void offer(const QJniObject& intent)
    {
        // The list of recent apps repeats the intent that first started the game.
        if (!intent.isValid() ||
            (intent.callMethod<jint>("getFlags", "()I") & launchedFromHistoryFlag) != 0)
            return;
        if (const QStringList urls = documentsOf(intent); !urls.isEmpty()) {
            QMetaObject::invokeMethod(
                this, [this, urls] { emit m_documents.filesOffered(urls, {}); },
                Qt::QueuedConnection);
        }
    }

    Documents& m_documents;
};

} // namespace

Documents::Documents()
{
    new IntentListener(*this);
}

void Documents::pick()
{
    // Android filters by the type that it guesses for a file, and would hide some games.
    const QJniObject intent = makeIntent(u"OPEN_DOCUMENT"_s, u"*/*"_s);
    intent.callObjectMethod("putExtra", "(Ljava/lang/String;Z)Landroid/content/Intent;",
                            javaString(u"android.intent.extra.ALLOW_MULTIPLE"_s).object<jstring>(),
                            jboolean{true});
    askForDocument(intent, this, [this](const QStringList& urls) { emit filesOffered(urls, {}); });
}

void Documents::save(const QString& name, const Writer& write)
{
    // Given a type of text, Android would add .txt to the name.
    const QJniObject intent =
        makeIntent(u"CREATE_DOCUMENT"_s,
                   name.endsWith(u".png") ? u"image/png"_s : u"application/octet-stream"_s);
    putText(intent, u"TITLE"_s, name);
    askForDocument(intent, this, [write](const QStringList& urls) { write(urls.first(), [] {}); });
}

bool Documents::canShare()
{
    return true;
}

void Documents::share(const QString& text, const QByteArray& png)
{
    // The manifest's FileProvider lends out this folder, and no other.
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/shared"_s;
    const QString path = folder + u"/2048.png"_s;
    try {
        QDir().mkpath(folder);
        Disk::overwrite(path, png.toStdString());
    } catch (const CommandError& error) {
        emit failed(error.message());
        return;
    }
    const QJniObject file("java/io/File", "(Ljava/lang/String;)V",
                          javaString(path).object<jstring>());
    // A debug build has an id of its own.
    const QString appId =
        activity().callObjectMethod("getPackageName", "()Ljava/lang/String;").toString();
    const QJniObject uri = QJniObject::callStaticObjectMethod(
        "androidx/core/content/FileProvider", "getUriForFile",
        "(Landroid/content/Context;Ljava/lang/String;Ljava/io/File;)Landroid/net/Uri;",
        activity().object(), javaString(appId + u".shared"_s).object<jstring>(), file.object());

    const QJniObject intent = makeIntent(u"SEND"_s, u"image/png"_s);
    putText(intent, u"TEXT"_s, text);
    intent.callObjectMethod(
        "putExtra", "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
        javaString(QString::fromLatin1(extraStream)).object<jstring>(), uri.object());
    intent.callObjectMethod("addFlags", "(I)Landroid/content/Intent;", grantReadFlag);
    const QJniObject chooser = QJniObject::callStaticObjectMethod(
        intentClass, "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        intent.object(), jobject{});
    activity().callMethod<void>("startActivity", "(Landroid/content/Intent;)V", chooser.object());
}

} // namespace twenty48
