#pragma once

#include <QSize>
#include <QStringList>
#include <QVariantMap>

namespace twenty48 {

/// False where opening a window would abort the program: a Linux console or SSH login.
bool hasDisplay(const QStringList& arguments);

/// Draws with Qt's software renderer where OpenGL is broken, or where there is no GPU: emulating
/// OpenGL is slower and needs more memory. QT_QUICK_BACKEND and QSG_RHI_BACKEND override this.
void chooseRenderer();

/// The properties that a main window opens with: edge to edge on Android and in a browser, and on a
/// desktop the size it had last time, if the screen has room.
QVariantMap windowProperties(QSize lastSize);

} // namespace twenty48
