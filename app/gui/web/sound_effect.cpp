#include "app/gui/web/sound_effect.h"

#include "app/base/browser_web.h"

#include <QQmlEngine>
#include <QResource>

namespace twenty48 {

void SoundEffect::registerForQml()
{
    qmlRegisterType<SoundEffect>("QtMultimedia", 6, 0, "SoundEffect");
}

void SoundEffect::setSource(const QUrl& source)
{
    m_source = source;
    browser::call("loadSound", source.fileName().toStdString(),
                  QResource(u':' + source.path()).uncompressedData().toEcmaUint8Array());
}

void SoundEffect::play() const
{
    browser::call("playSound", m_source.fileName().toStdString());
}

} // namespace twenty48
