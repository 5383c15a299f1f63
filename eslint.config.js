import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }],
        },
    },
    {
        files: ["app/web/*.js"],
        ignores: ["app/web/cover.js", "app/web/*-worker.js"],
        languageOptions: {
            globals: {
                ...globals.browser,
                cover: "readonly",
                release: "readonly",
                twenty48_entry: "readonly",
            },
        },
    },
    {
        files: ["app/web/cover.js"],
        languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    },
    {
        files: ["app/web/service-worker.js"],
        languageOptions: { globals: { ...globals.serviceworker, release: "readonly" } },
    },
    { files: ["app/web/coach-worker.js"], languageOptions: { globals: globals.worker } },
    // They send functions to the page.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
