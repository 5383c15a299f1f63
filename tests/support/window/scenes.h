#pragma once

#include "tests/support/window/open_game.h"

#include <memory>

namespace twenty48::test {

/// Every page and panel of the window, each in a state worth looking at.
QStringList sceneNames();

/// Reaches the scene as a player would. Animation is off.
std::unique_ptr<OpenGame> openScene(const QString& name, QSize windowSize,
                                    TextSize textSize = TextSize::Normal);

/// A warning or a confirmation does not follow the language, so this provokes one again.
void switchLanguage(OpenGame& scene, const QString& language);

/// Makes the test's data a row for each scene.
void addSceneRows();

} // namespace twenty48::test
