// Buttons, fields and clocks that every screen shares.

import { el, icon, unseen } from "./html.js";
import { page, redraw } from "./page.js";
import { t } from "./wording.js";

// Options: `kind` ("main", "small", "bare"), `icon`, `off` (it keeps the focus, unlike a disabled button),
// `keys` (a letter, pressed with Alt+Shift), `home` (takes the focus when the scene begins), and any attributes.
export function button(label, press, { kind, icon: picture, off, keys, home, ...attributes } = {}) {
  const onClick = (event) => {
    if (off) return;
    page.trouble = "";
    press(event);
    redraw();
  };
  const props = {
    type: "button",
    class: kind,
    onClick,
    "aria-disabled": off ? "true" : undefined,
    "aria-keyshortcuts": keys && `Alt+Shift+${keys}`,
    "data-home": home ? "" : undefined,
    ...attributes,
  };
  return el("button", props, picture && icon(picture), el("span.label", label));
}

addEventListener("keydown", (event) => {
  if (!event.altKey || !event.shiftKey || event.repeat || !/^Key[A-Z]$/.test(event.code)) return;
  const target = document.querySelector(`[aria-keyshortcuts="Alt+Shift+${event.code.at(-1)}"]`);
  if (!target) return;
  event.preventDefault();
  target.click();
});

// `options` are [value, label] pairs, here and in `choices`.
export function select(label, value, options, choose) {
  const onChange = (event) => {
    choose(options[event.target.selectedIndex][0]);
    redraw();
  };
  const items = options.map(([option, text]) => el("option", { value: String(option) }, text));
  return el("label.field", el("span", label), el("select", { value: String(value), onChange }, items));
}

export function choices(legend, name, value, options, choose) {
  const radio = ([option, label, attributes]) => {
    const onChange = () => {
      choose(option);
      redraw();
    };
    const input = el("input", { type: "radio", name, checked: option === value, onChange });
    return el("label.choice", input, el("span", attributes ?? {}, label));
  };
  return el("fieldset", el("legend", legend), el("div.row", options.map(radio)));
}

// Asks in place of the scene, until it is answered or the scene changes.
export function askFirst(text, label, action) {
  page.asking = { text, label, action };
  redraw();
}

export function firstQuestion() {
  const { text, label, action } = page.asking;
  const answer = (then) => () => {
    page.asking = null;
    then?.();
  };
  return el("div.narrow", el("h1", text), button(label, answer(action), { kind: "main whole" }), button(t("web.cancel"), answer(), { kind: "whole" }));
}

const LONGEST_TAP = 350;
const SHOWN_AFTER_TAP = 6000;
let revealed = null;
let hiding = null;

// Which `reveal` is open.
export const revealing = () => revealed?.id;

export function conceal() {
  clearTimeout(hiding);
  revealed = null;
  redraw();
}

// Shows `face()` while it is held. Those who cannot hold, or whose screen reader cannot, tap it open and shut.
// The face is never exposed to a screen reader: `opened(byPointer)` is the place to announce it.
export function reveal(id, back, face, opened = () => {}) {
  const open = revealed?.id === id;
  const press = (event) => {
    // The second half of a double tap must not shut it again.
    if (revealed?.id === id) return event.timeStamp - revealed.at > 2 * LONGEST_TAP && conceal();
    clearTimeout(hiding);
    revealed = { id, at: event.timeStamp };
    opened(event.type === "pointerdown");
    redraw();
  };
  const release = (event) => {
    if (revealed?.id !== id || revealed.tapped) return;
    if (event.timeStamp - revealed.at > LONGEST_TAP) return conceal();
    revealed.tapped = true;
    hiding = setTimeout(conceal, SHOWN_AFTER_TAP);
  };
  const byKey = (handle) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) handle(event);
  };
  const props = {
    type: "button",
    key: id,
    class: open && "open",
    onPointerDown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.touchedAt = event.timeStamp;
      press(event);
    },
    onPointerUp: (event) => {
      event.currentTarget.touchedAt = event.timeStamp;
      release(event);
    },
    onPointerCancel: conceal,
    onKeyDown: byKey(press),
    onKeyUp: byKey(release),
    onBlur: () => revealed?.id === id && conceal(),
    onContextMenu: (event) => event.preventDefault(),
    // Assistive technology may click with no pointer or key.
    onClick: (event) => {
      if (event.timeStamp - event.currentTarget.touchedAt < LONGEST_TAP) return;
      press(event);
      release(event);
    },
  };
  const front = open && face();
  return el(
    "button.reveal",
    props,
    el(front ? "span.back.unseen" : "span.back", back),
    front && el("span.face", { "aria-hidden": "true" }, front),
  );
}

document.addEventListener("visibilitychange", () => document.hidden && conceal());

let ticking = null;

// What is left now of `seconds` on the board. Asking keeps the page redrawing while the clock runs.
export function remaining(seconds) {
  if (!page.board.clock_running) return seconds;
  const left = Math.max(0, seconds - ((page.lostAt ?? performance.now()) - page.boardAt) / 1000);
  clearTimeout(ticking);
  if (left > 0 && page.lostAt === null) ticking = setTimeout(redraw, 1000 * (left % 1) + 20);
  return left;
}

// A timer is no live region: a screen reader reads it only when asked.
export function clock(seconds, whole) {
  const left = Math.ceil(remaining(seconds));
  const ring = { cx: 50, cy: 50, r: 46, pathLength: 100 };
  return el(
    "div.clock",
    { role: "timer", class: page.lostAt !== null ? "stopped" : left <= 10 && "late" },
    el(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": "true" },
      el("circle.track", ring),
      el("circle.left", { ...ring, "stroke-dasharray": `${(100 * left) / whole} 100` }),
    ),
    el("b", { "aria-hidden": "true" }, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`),
    unseen(t("web.seconds_left", { seconds: left })),
  );
}

export function meter(level) {
  return el("span.meter", { "aria-hidden": "true", style: { "--level": level ?? 0 } });
}

// Seconds as options for `select`, with the present value among them. Zero is no limit.
export function durations(usual, present) {
  const all = [...new Set([...usual, present ?? 0])].filter(Boolean).sort((a, b) => a - b);
  const worded = (s) => (s % 60 ? t("web.seconds", { seconds: s }) : t("web.minutes", { minutes: s / 60 }));
  return [...all.map((seconds) => [seconds, worded(seconds)]), [0, t("web.no_limit")]];
}
