// Elements are described, and Preact patches the page. Strings only ever become text.

import { h } from "../vendor/preact.js";

// el("p.quiet.large", {id: "x"}, "text", child). The attributes may be left out, and falsy children are.
export function el(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const first = rest[0];
  // A Preact node has no constructor.
  const { class: more, ...props } = first?.constructor === Object ? rest.shift() : {};
  return h(tag, { ...props, class: [...classes, more].filter(Boolean).join(" ") || undefined }, ...rest);
}

// For screen readers only.
export const unseen = (...children) => el("span.unseen", ...children);

const ICONS = {
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  drop: "M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z",
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6 6 18",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  dash: "M6 12h12",
  query: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  repeat: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5",
  menu: "M4 6h16M4 12h16M4 18h16",
  text: "M2 19 8 5l6 14M4.2 14h7.6M15 19l3.5-8 3.5 8M16.2 16.5h4.6",
  phone: "M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18h2",
  earphone: "M4 15v-3a8 8 0 0 1 16 0v3M4 14h3v6H5a1 1 0 0 1-1-1zM20 14h-3v6h2a1 1 0 0 0 1-1z",
  microphone: "M12 3a3 3 0 0 1 3 3v5a3 3 0 0 1-6 0V6a3 3 0 0 1 3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  eye: "M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  crown: "M4 19h16M4 16 3 7l5 4 4-7 4 7 5-4-1 9z",
};

// By name, or a game's own path on a 24 by 24 grid. An icon never stands without words.
export function icon(name) {
  return el("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, el("path", { d: ICONS[name] ?? name }));
}
