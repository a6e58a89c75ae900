// Scores, and a page to keep.

import { render } from "../vendor/preact.js";
import { el, icon, unseen } from "./html.js";
import { page } from "./page.js";
import { signed, t } from "./wording.js";

// The highest first. Each of `rounds` is {title, cell(name)}.
export function scoreTable(totals, rounds = [], winners = []) {
  const won = (name) => Number(winners.includes(name));
  const names = Object.keys(totals).sort((a, b) => won(b) - won(a) || totals[b] - totals[a]);
  const row = (name) =>
    el(
      "tr",
      { class: won(name) && "won" },
      el("th", { scope: "row" }, name, won(name) ? [" ", icon("crown"), unseen(t("web.scores.winner"))] : null),
      el("td.total", signed(totals[name])),
      rounds.map((round) => el("td", round.cell(name))),
    );
  const titles = [t("web.scores.player"), t("web.scores.total"), ...rounds.map((round) => round.title)];
  return el(
    "div.scores",
    { role: "group", "aria-label": t("web.scores.title"), tabIndex: rounds.length ? 0 : undefined },
    el(
      "table",
      el("thead", el("tr", titles.map((title) => el("th", { scope: "col" }, title)))),
      el("tbody", names.map(row)),
    ),
  );
}

function rulesOf(sheet) {
  return [...sheet.cssRules].map((rule) => (rule.styleSheet ? rulesOf(rule.styleSheet) : rule.cssText)).join("\n");
}

// Saves `content` as one file with the page's styles in it. It runs nothing, and needs no host.
export function savePage(title, content) {
  const kept = document.implementation.createHTMLDocument(title);
  kept.documentElement.lang = page.state.language;
  Object.assign(kept.documentElement.dataset, { sky: "day", role: "kept" });
  const add = (tag, fields) => kept.head.appendChild(Object.assign(kept.createElement(tag), fields));
  kept.head.prepend(kept.createElement("meta"));
  kept.head.firstChild.setAttribute("charset", "utf-8");
  add("meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  add("meta", { httpEquiv: "Content-Security-Policy", content: "default-src 'none'; style-src 'unsafe-inline'" });
  add("style", { textContent: [...document.styleSheets].map(rulesOf).join("\n") });
  render(el("main", content), kept.body);
  const file = new Blob([`<!doctype html>\n${kept.documentElement.outerHTML}`], { type: "text/html" });
  const today = new Date().toLocaleDateString("sv");
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${title} ${today}.html` }).click();
}
