#pragma once

#include <QTemporaryDir>

namespace twenty48::test {

/// While it lives, the player's pictures and documents are in a temporary folder.
class ScratchHome {
public:
    ScratchHome()
    {
        qputenv("HOME", QFile::encodeName(m_dir.path()));
        qunsetenv("XDG_CONFIG_HOME");
    }
    ~ScratchHome() { qputenv("HOME", m_realHome); }
    Q_DISABLE_COPY_MOVE(ScratchHome)

private:
    QTemporaryDir m_dir;
    QByteArray m_realHome = qgetenv("HOME");
};

} // namespace twenty48::test
