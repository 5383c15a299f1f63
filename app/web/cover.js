// What is shown before the game, or instead of it, and all the page's own words. It is a script
// of its own in plain syntax, so that a browser too old for the rest can still say so.

/* exported cover */
var cover = (function () {
    /** @param {string} id */
    function element(id) {
        return /** @type {HTMLElement} */ (document.getElementById(id));
    }

    /** @type {Record<string, Record<string, string>>} By language, and then by the English. */
    var translations = JSON.parse(element("translations").textContent || "{}");

    /**
     * Named as in QML, so that lupdate finds the strings.
     * @param {string} text
     */
    function qsTr(text) {
        return (translations[document.documentElement.lang] || {})[text] || text;
    }

    function words() {
        return {
            title: qsTr("Twenty48"),
            loading: qsTr("Loading…"),
            unsupported: qsTr(
                "This browser is too old for the game. Update it, or open the link in Chrome, Edge, Firefox or Safari."
            ),
            offline: qsTr("The game could not be downloaded. Check your connection."),
            elsewhere: qsTr("The game is open in another tab. Your moves are all saved."),
            unsavedElsewhere: qsTr(
                "The game is open in another tab, with moves that are not saved yet. Go on playing there."
            ),
            crashed: qsTr(
                "Something went wrong, and the game has stopped. It will go on from your last saved move."
            ),
            again: qsTr("Try again"),
            here: qsTr("Play here"),
            scrollUp: qsTr("Scroll up"),
            scrollDown: qsTr("Scroll down"),
        };
    }

    /**
     * The loading screen takes the language and theme that the game last had.
     * @param {string} key
     * @param {string} [value] Leave it out to read.
     */
    function remembered(key, value) {
        try {
            if (value) localStorage.setItem("twenty48-" + key, value);
            return localStorage.getItem("twenty48-" + key);
        } catch (_refused) {
            return null;
        }
    }

    /** @param {string} language */
    function showLanguage(language) {
        document.documentElement.lang = language;
        document.title = words().title;
    }

    /** @param {boolean} isDark */
    function showTheme(isDark) {
        document.documentElement.classList.toggle("dark", isDark);
        var paper = getComputedStyle(document.documentElement).backgroundColor;
        var bar = /** @type {HTMLMetaElement} */ (document.querySelector("[name=theme-color]"));
        bar.content = paper;
    }

    /** @param {keyof ReturnType<typeof words>} reason */
    function stop(reason) {
        element("cover").hidden = false;
        element("cover").dataset.reason = reason;
        element("mirror").hidden = element("progress").hidden = true;
        element("message").textContent = words()[reason];
        element("again").hidden = reason === "unsupported";
        element("again").textContent = words()[reason === "elsewhere" ? "here" : "again"];
    }

    // The program's exceptions need a Tag. Browsers that have both have all the rest.
    function isSupported() {
        return "WebAssembly" in window && "Tag" in WebAssembly && "BroadcastChannel" in window;
    }

    var linked = /[?&]lang=([a-z]+)/i.exec(location.search);
    var spoken = [linked ? linked[1] : "", remembered("language") || ""]
        .concat(navigator.languages || [], "en")
        .map(function (tag) {
            return tag.toLowerCase().split("-")[0];
        })
        .filter(function (code) {
            return code in translations;
        });
    showLanguage(spoken[0]);
    var theme = remembered("theme");
    showTheme(theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
    element("message").textContent = words().loading;
    element("again").onclick = function () {
        location.reload();
    };
    if (!isSupported()) stop("unsupported");
    // Until the rest of the page has arrived, which watches over the other files.
    var lateness = isSupported() ? setTimeout(stop, 20000, "offline") : 0;

    return {
        element: element,
        words: words,
        stop: stop,
        isStopped: function () {
            return "reason" in element("cover").dataset;
        },
        /** @param {number} share From 0 to 1. */
        showProgress: function (share) {
            clearTimeout(lateness);
            /** @type {HTMLProgressElement} */ (element("progress")).value = share;
        },
        /** @param {string} language */
        showLanguage: function (language) {
            remembered("language", language);
            showLanguage(language);
        },
        /** @param {boolean} isDark */
        showTheme: function (isDark) {
            remembered("theme", isDark ? "dark" : "light");
            showTheme(isDark);
        },
    };
})();
