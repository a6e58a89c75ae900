// The backdrop. sky.css lights it by the page's `data-sky`: "dusk", "starry", "dawn" or "day".

import { el } from "./html.js";

const FAR_HILLS = "M0 70C90 30 190 22 300 58S520 96 640 52 860 10 1000 56V160H0z";
const NEAR_HILLS = "M0 104C140 70 250 84 370 112S620 128 740 98 920 82 1000 100V160H0z";

// Steps of two irrational sizes scatter points evenly, and the jitter hides their rows.
const stars = Array.from({ length: 110 }, (_, n) => {
  const x = (n * 0.7548777 + 0.04 * Math.sin(n * n)) % 1;
  const y = (n * 0.5698403 + 0.04 * Math.cos(n * n * n)) % 1;
  const r = n % 11 ? 0.6 + (n % 3) * 0.3 : 1.9;
  return el("circle", { cx: `${100 * x}%`, cy: `${80 * y}%`, r, opacity: 0.25 + 0.6 * (1 - y) });
});

export const sky = el(
  "div.sky",
  { "aria-hidden": "true" },
  ["dusk", "starry", "dawn", "day"].map((light) => el("div.light", { class: light })),
  el("svg.stars", stars),
  el("div.sun"),
  el(
    "svg.hills",
    { viewBox: "0 0 1000 160", preserveAspectRatio: "none" },
    el("path.far", { d: FAR_HILLS }),
    el("path.near", { d: NEAR_HILLS }),
  ),
);
