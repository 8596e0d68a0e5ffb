// Puts the accessibility tree into the page, as unseen elements that lie over what is drawn.

import { mirror, politeRegion, themeColour, urgentRegion } from "./elements.js";

/**
 * @typedef {object} AccessibleNode
 * @property {string} id Empty for plain text.
 * @property {"button" | "switch" | "text" | "dialog" | "group" | "progress"} role
 * @property {string} name
 * @property {string} description
 * @property {boolean} enabled
 * @property {boolean | null} checked
 * @property {{ x: number, y: number, width: number, height: number }} bounds
 * @property {boolean} in_view
 * @property {"polite" | "assertive" | null} live
 *
 * @typedef {object} Description
 * @property {AccessibleNode[]} nodes In reading order.
 * @property {{ text: string, urgent: boolean }[]} announcements
 * @property {string} language
 * @property {number[]} colour
 * @property {string | null} focus The control that the keyboard is on.
 */

const ARIA_ROLES = {
  button: "button",
  switch: "switch",
  text: null,
  dialog: "dialog",
  group: "group",
  progress: "progressbar",
};

/**
 * Elements outlive an update, so that a screen reader keeps its place.
 * @type {Map<string, { element: HTMLElement, json: string }>}
 */
let shown = new Map();
/** @type {string | null} */
let lastFocus = null;

/** @param {Description} description */
export function updateMirror({ nodes, announcements, language, colour, focus }) {
  const earlier = shown;
  shown = new Map();
  /** @type {HTMLElement[]} */
  const elements = [];
  for (const node of nodes) {
    let key = `${node.role} ${node.id || node.name}`;
    while (shown.has(key)) key += "+";
    const kept = earlier.get(key);
    const element = kept?.element ?? document.createElement("div");
    const json = JSON.stringify(node);
    if (json !== kept?.json) describe(element, node);
    shown.set(key, { element, json });
    elements.push(element);
  }
  for (const [key, { element }] of earlier) if (!shown.has(key)) element.remove();

  // Nothing under a dialog is listed, so all that follows it is inside it.
  const dialog = elements[nodes.findIndex((node) => node.role === "dialog")];
  const opened = dialog && !dialog.isConnected;
  if (dialog) arrange(dialog, elements.splice(elements.indexOf(dialog) + 1));
  arrange(mirror, elements);
  if (opened) dialog.focus({ preventScroll: true });
  if (focus !== lastFocus) moveFocus(focus);

  for (const [region, urgent] of /** @type {const} */ ([
    [politeRegion, false],
    [urgentRegion, true],
  ])) {
    const news = announcements.filter((announcement) => announcement.urgent === urgent);
    const isStale = () => !nodes.some(({ live, name }) => live && region.textContent.includes(name));
    if (news.length > 0 || isStale()) region.textContent = news.map(({ text }) => text).join(" ");
  }
  setAttribute(document.documentElement, "lang", language);
  setAttribute(themeColour, "content", `rgb(${colour})`);
  document.documentElement.style.background = `rgb(${colour})`;
}

/**
 * @param {HTMLElement} element
 * @param {AccessibleNode} node
 */
function describe(element, { id, role, name, description, enabled, checked, bounds, in_view }) {
  const isControl = role === "button" || role === "switch";
  const attributes = {
    role: ARIA_ROLES[role],
    "aria-label": role === "text" ? null : name,
    "aria-description": description,
    "aria-disabled": isControl && !enabled ? "true" : null,
    "aria-modal": role === "dialog" ? "true" : null,
    [role === "switch" ? "aria-checked" : "aria-pressed"]: checked?.toString(),
    "data-control": isControl ? id : null,
    tabindex: isControl || role === "dialog" ? "-1" : null,
    class: in_view ? null : "out-of-view",
  };
  for (const [attribute, value] of Object.entries(attributes)) setAttribute(element, attribute, value);
  if (role === "text" && element.textContent !== name) element.textContent = name;
  const { x, y, width, height } = bounds;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null | undefined} value
 */
function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Moves as few children as it can, since a moved element loses the focus and a screen reader's place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const places = new Map([...parent.children].map((child, place) => [child, place]));
  /** @type {number[][]} For each length, the places of that many children which are in order already. */
  const runs = [[]];
  for (const place of children.flatMap((child) => places.get(child) ?? [])) {
    const run = runs.filter((run) => (run.at(-1) ?? -1) < place).at(-1) ?? [];
    runs[run.length + 1] = [...run, place];
  }
  const staying = new Set(runs.at(-1));
  for (const [index, child] of children.entries()) {
    if (staying.has(places.get(child) ?? -1)) continue;
    const previous = children[index - 1];
    if (previous) previous.after(child);
    else parent.prepend(child);
  }
}

/** @param {string | null} control */
function moveFocus(control) {
  const find = (/** @type {string | null} */ id) =>
    /** @type {HTMLElement | null} */ (mirror.querySelector(`[data-control="${CSS.escape(id ?? "")}"]`));
  find(lastFocus)?.blur();
  find(control)?.focus({ preventScroll: true });
  lastFocus = control;
}
