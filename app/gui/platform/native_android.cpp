#include "app/gui/platform/native.h"

#include <QGuiApplication>
#include <QJniObject>
#include <QStyleHints>
#include <QWindow>

namespace twenty48::native {
namespace {

using Android = QNativeInterface::QAndroidApplication;

constexpr auto configurationClass = "android/content/res/Configuration";
constexpr auto insetsControllerClass = "android/view/WindowInsetsController";
constexpr auto viewClass = "android/view/View";
constexpr int firstApiWithGestures = 29;
constexpr int firstApiWithInsetsController = 30;

jint constant(const char* className, const char* name)
{
    return QJniObject::getStaticField<jint>(className, name);
}

QJniObject currentConfiguration()
{
    return QJniObject(Android::context())
        .callObjectMethod("getResources", "()Landroid/content/res/Resources;")
        .callObjectMethod("getConfiguration", "()Landroid/content/res/Configuration;");
}

/// Calls action(window, view) later, on the only thread that may touch Android's views.
template <typename Action> void withWindow(Action action)
{
    Android::runOnAndroidMainThread([action] {
        if (!Android::isActivityContext())
            return;
        const QJniObject window =
            QJniObject(Android::context()).callObjectMethod("getWindow", "()Landroid/view/Window;");
        if (window.isValid())
            action(window, window.callObjectMethod("getDecorView", "()Landroid/view/View;"));
    });
}

// To Android a "light" bar is one with a light background, and so with dark icons.

void setLightBarFlags(const QJniObject& view, bool isLight)
{
    const jint light = constant(viewClass, "SYSTEM_UI_FLAG_LIGHT_STATUS_BAR") |
                       constant(viewClass, "SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR");
    const jint others = view.callMethod<jint>("getSystemUiVisibility", "()I") & ~light;
    view.callMethod<void>("setSystemUiVisibility", "(I)V", isLight ? others | light : others);
}

void setLightBarAppearance(const QJniObject& window, bool isLight)
{
    const QJniObject controller =
        window.callObjectMethod("getInsetsController", "()Landroid/view/WindowInsetsController;");
    if (!controller.isValid())
        return;
    const jint light = constant(insetsControllerClass, "APPEARANCE_LIGHT_STATUS_BARS") |
                       constant(insetsControllerClass, "APPEARANCE_LIGHT_NAVIGATION_BARS");
    controller.callMethod<void>("setSystemBarsAppearance", "(II)V", isLight ? light : 0, light);
}

/// Keeps the bars as they were asked for. Qt resets them when a window is shown (up to API 29) and
/// when the system changes between day and night. QStyleHints::setColorScheme would stop the
/// latter, but it would also hide the system's scheme from the game.
class SystemBars : public QObject {
public:
    SystemBars() : QObject(qGuiApp)
    {
        // Queued, so as to come after what Qt does about the same event.
        connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &SystemBars::apply,
                Qt::QueuedConnection);
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &SystemBars::apply,
                Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) // scripts/lint-android reads this with Qt 6.4.
        connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
                &SystemBars::apply, Qt::QueuedConnection);
#endif
    }

    void setLight(bool isLight)
    {
        m_isLight = isLight;
        apply();
    }

private:
    void apply() const
    {
        withWindow([isLight = m_isLight](const QJniObject& window, const QJniObject& view) {
            // The theme sets the older flags on every version, so they are always kept in step.
            setLightBarFlags(view, isLight);
            if (Android::sdkVersion() >= firstApiWithInsetsController)
                setLightBarAppearance(window, isLight);
        });
    }

    bool m_isLight = true;
};

} // namespace

bool isHandheld()
{
    return true;
}

bool canVibrate()
{
    return true;
}

void vibrate(int strength)
{
    const char* effect = strength == 0   ? "CLOCK_TICK"
                         : strength == 1 ? "CONTEXT_CLICK"
                                         : "LONG_PRESS";
    withWindow([effect](const QJniObject& /*window*/, const QJniObject& view) {
        view.callMethod<jboolean>("performHapticFeedback", "(I)Z",
                                  constant("android/view/HapticFeedbackConstants", effect));
    });
}

bool hasKeyboard()
{
    const QJniObject configuration = currentConfiguration();
    return configuration.getField<jint>("keyboard") ==
               constant(configurationClass, "KEYBOARD_QWERTY") &&
           configuration.getField<jint>("hardKeyboardHidden") ==
               constant(configurationClass, "HARDKEYBOARDHIDDEN_NO");
}

double textScale()
{
    return currentConfiguration().getField<jfloat>("fontScale");
}

void readGestureEdge(const std::function<void(int)>& take)
{
    if (Android::sdkVersion() < firstApiWithGestures)
        return;
    withWindow([take](const QJniObject& /*window*/, const QJniObject& view) {
        const QJniObject insets =
            view.callObjectMethod("getRootWindowInsets", "()Landroid/view/WindowInsets;");
        if (!insets.isValid())
            return;
        const QJniObject edges =
            insets.callObjectMethod("getSystemGestureInsets", "()Landroid/graphics/Insets;");
        const jint widest = std::max(edges.getField<jint>("left"), edges.getField<jint>("right"));
        QMetaObject::invokeMethod(
            qGuiApp, [take, widest] { take(qRound(widest / qGuiApp->devicePixelRatio())); });
    });
}

void adaptSystemBars(bool isBackgroundDark)
{
    static auto* const bars = new SystemBars;
    bars->setLight(!isBackgroundDark);
}

void keepScreenOn(bool isKept)
{
    withWindow([isKept](const QJniObject& /*window*/, const QJniObject& view) {
        view.callMethod<void>("setKeepScreenOn", "(Z)V", static_cast<jboolean>(isKept));
    });
}

bool moveToBackground()
{
    return Android::isActivityContext() &&
           QJniObject(Android::context())
               .callMethod<jboolean>("moveTaskToBack", "(Z)Z", static_cast<jboolean>(true));
}

} // namespace twenty48::native
