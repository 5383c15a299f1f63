// Invisible elements that stand for the game's controls and text, for screen readers.
// app/gui/web/mirror.cpp describes them.

import { send } from "./messages.js";

/**
 * @typedef {object} Item
 * @property {number | string} id
 * @property {string} role ARIA's, or "text".
 * @property {string} name
 * @property {string} [description]
 * @property {string} [objectName]
 * @property {boolean} enabled
 * @property {number[]} box Its part that is in view: left, top, width and height.
 * @property {boolean} [checked]
 * @property {number} [value]
 * @property {boolean} [atStart] Of a list.
 * @property {boolean} [atEnd]
 * @property {Item[]} children
 * @property {{ id: number | string, action: string }} [press] What a press does, if not the usual.
 */

const mirror = cover.element("mirror");
const controls = ["button", "menuitem", "menuitemradio", "radio", "slider", "switch"];
const containers = ["application", "dialog", "group", "list", "menu"];

/** @type {Map<number | string, HTMLElement>} */
let elements = new Map();
/** @type {WeakMap<EventTarget, Item>} */
const items = new WeakMap();
let lastFocus = -1;
let isFollowingFocus = false;

/**
 * Only the rows in view exist, so a list gets buttons that scroll it.
 * @param {Item} list
 * @param {"Decrease" | "Increase"} action
 * @returns {Item}
 */
function scrollButton(list, action) {
    const name = cover.words()[action === "Decrease" ? "scrollUp" : "scrollDown"];
    const press = { id: list.id, action };
    const id = `${list.id} ${action}`;
    return { id, role: "button", name, enabled: true, box: [0, 0, 0, 0], children: [], press };
}

/** @param {Item} item */
const isControl = (item) => controls.includes(item.role);

/**
 * ARIA hides what is inside a control, so a button within one comes after it.
 * @param {Item} item
 */
function withInnerControls(item) {
    return containers.includes(item.role) ? [item] : [item, ...item.children.filter(isControl)];
}

/** @param {Item} item */
function childrenOf(item) {
    if (item.role !== "list") return item.children;
    return [
        ...(item.atStart ? [] : [scrollButton(item, "Decrease")]),
        ...item.children,
        ...(item.atEnd ? [] : [scrollButton(item, "Increase")]),
    ];
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function describe(element, item) {
    const [left, top, width, height] = item.box;
    const isInView = width > 0 && height > 0;
    const isText = item.role === "text" || item.role === "heading";
    const attributes = {
        role: { text: "paragraph", list: "group" }[item.role] ?? item.role,
        "aria-label": isText ? "" : item.name,
        "aria-description": item.description,
        "aria-level": item.role === "heading" ? 2 : "",
        "aria-checked": item.checked,
        "aria-valuenow": item.value,
        "aria-disabled": item.enabled ? "" : true,
        "data-name": item.objectName,
        "data-out-of-view": isInView ? "" : true,
        tabindex: -1,
        style: isInView
            ? `left:${left}px;top:${top}px;width:${width}px;height:${height}px`
            : "width:1px;height:1px;pointer-events:none",
    };
    for (const [name, value] of Object.entries(attributes)) {
        const text = String(value ?? "");
        if (text === "") element.removeAttribute(name);
        else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
    if (isText && element.textContent !== item.name) element.textContent = item.name;
    items.set(element, item);
}

/**
 * An element that stays is not moved, or a screen reader would lose its place.
 * @param {HTMLElement} parent
 * @param {Item[]} list
 * @param {typeof elements} kept
 */
function fill(parent, list, kept) {
    const wanted = list.flatMap(withInnerControls).map((item) => {
        const element = elements.get(item.id) ?? document.createElement("div");
        kept.set(item.id, element);
        describe(element, item);
        if (containers.includes(item.role)) fill(element, childrenOf(item), kept);
        return element;
    });
    for (const child of [...parent.childNodes]) {
        if (!wanted.some((element) => element === child)) child.remove();
    }
    wanted.forEach((element, index) => {
        if (parent.children[index] !== element)
            parent.insertBefore(element, parent.children[index]);
    });
}

/**
 * @param {Item[]} list
 * @param {number} focus
 */
export function showNodes(list, focus) {
    const kept = new Map();
    fill(mirror, list, kept);
    elements = kept;
    if (focus !== lastFocus || !mirror.contains(document.activeElement)) {
        lastFocus = focus;
        isFollowingFocus = true;
        (elements.get(focus) ?? mirror).focus({ preventScroll: true });
        isFollowingFocus = false;
    }
}

/** @param {string} text */
export function announce(text) {
    // A new element each time, or the same words twice would be spoken once.
    const line = Object.assign(document.createElement("p"), { textContent: text });
    const announcements = cover.element("announcements");
    announcements.append(line);
    // Long enough for a screen reader to take it. The mirror keeps the last one.
    setTimeout(() => line.remove(), 1000);
}

// Only a screen reader's click gets here: input.js drops those of a finger or a mouse.
mirror.addEventListener("click", ({ target }) => {
    const item = target && items.get(target);
    if (item?.enabled && isControl(item))
        send("action", item.press ?? { id: item.id, action: "Press" });
});

mirror.addEventListener("focusin", ({ target }) => {
    const item = target && items.get(target);
    if (
        item &&
        !isFollowingFocus &&
        !item.press &&
        (isControl(item) || item.role === "application")
    )
        send("action", { id: item.id, action: "SetFocus" });
});
