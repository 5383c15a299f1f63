import QtQuick
import QtQuick.Templates as T
import Twenty48
import Twenty48.Models

// Keeps Theme, and the system's bars, in step with the window and the settings.
Item {
    id: source

    readonly property bool dark: settings.theme === "system" ? Device.prefersDark : settings.theme === "dark"
    required property Settings settings
    required property T.ApplicationWindow host

    Component.onCompleted: Device.adaptSystemBars(dark)
    onDarkChanged: Device.adaptSystemBars(dark)

    ThemeBinding {
        property: "dark"
        value: source.dark
    }

    ThemeBinding {
        property: "cream"
        value: source.settings.palette === "cream"
    }

    ThemeBinding {
        property: "pace"
        value: source.settings.animation === "off" ? 0 : source.settings.animation === "fast" ? 0.6 : source.settings.animation === "slow" ? 2 : 1
    }

    ThemeBinding {
        property: "textScale"
        value: source.settings.textSize === "system" ? Math.max(1, Math.min(2, Device.textScale)) : Number(source.settings.textSize) / 100
    }

    ThemeBinding {
        property: "zoom"
        value: Math.max(1, Math.min(source.host.width, source.host.height) / 680)
    }

    ThemeBinding {
        property: "insetLeft"
        value: source.host.contentItem.x
    }

    ThemeBinding {
        property: "insetTop"
        value: source.host.contentItem.y
    }

    ThemeBinding {
        property: "insetRight"
        value: source.host.width - source.host.contentItem.x - source.host.contentItem.width
    }

    ThemeBinding {
        property: "insetBottom"
        value: source.host.height - source.host.contentItem.y - source.host.contentItem.height
    }

    component ThemeBinding: Binding {
        target: Theme
    }
}
