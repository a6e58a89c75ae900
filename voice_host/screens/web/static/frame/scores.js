// Scores, and a page to keep.

import { render } from "../vendor/preact.js";
import { el, icon, unseen } from "./html.js";
import { layout } from "./layout.js";
import { page } from "./page.js";
import { called, signed, t } from "./wording.js";

// The highest first, and then those who have left.
function ranked(seated, winners) {
  const { left, absent } = page.board;
  const place = (name) => (winners.includes(name) ? 0 : Object.hasOwn(left, name) || absent.includes(name) ? 2 : 1);
  const rows = Object.entries({ ...left, ...seated }).map(([name, total]) => ({ name, total, place: place(name) }));
  return rows.sort((a, b) => a.place - b.place || b.total - a.total);
}

// Each of `rounds` is {title, cell(name)}. They get columns where there is room, and else a `roundByRound`.
export function scoreTable(totals, rounds = [], winners = [], roomy = layout.roomy) {
  const columns = roomy ? rounds : [];
  const marks = [[" ", icon("crown"), unseen(t("web.scores.winner"))], null, [" ", el("small.quiet", t("web.scores.left"))]];
  const row = ({ name, total, place }) =>
    el(
      "tr",
      { class: place === 0 && "won" },
      el("th", { scope: "row" }, called(name), marks[place]),
      el("td.total", signed(total)),
      columns.map((round) => el("td", round.cell(name) || "–")),
    );
  const titles = [t("web.scores.player"), t("web.scores.total"), ...columns.map((round) => round.title)];
  return el(
    "div.scores",
    { role: "group", "aria-label": t("web.scores.title"), tabIndex: columns.length ? 0 : undefined, class: !columns.length && "brief" },
    el(
      "table",
      el("thead", el("tr", titles.map((title) => el("th", { scope: "col" }, el(columns.length ? "span" : "span.unseen", title))))),
      el("tbody", ranked(totals, winners).map(row)),
    ),
  );
}

export function roundByRound(totals, rounds, key) {
  const line = (round) => ({ name }) => round.cell(name) && el("li.row.spread", el("span", called(name)), " ", el("span", round.cell(name)));
  const list = (round) => el("div", el("h2", round.title), el("ul.lines", ranked(totals, []).map(line(round))));
  return !layout.roomy && rounds.length > 0 && el("section.card.rounds", el("div.columns", rounds.map(list)), key);
}

export const ownTotal = (total) => el("p.own-total", t("web.scores.yours"), " ", el("b.total", signed(total)));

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
