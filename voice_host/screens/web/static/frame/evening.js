// A game's ending, and what the table may do next.

import { button } from "./controls.js";
import { el, icon, unseen } from "./html.js";
import { layout } from "./layout.js";
import { act } from "./line.js";
import { page } from "./page.js";
import { togglePanel } from "./panels.js";
import { called, signed, t } from "./wording.js";

// `heading` is the h1, `totals` a `scoreTable`, and `rest` whatever else there is to see.
export function endingScene({ heading, totals, rest }, buttons = whatNext()) {
  const scores = totals && el("section.card.final", el("h2.unseen", t("web.scores.title")), totals);
  const sideBySide = layout.wide && !layout.roomy;
  const lead = sideBySide ? [el("div.stack", heading, buttons), scores] : [heading, scores, layout.wide && buttons];
  return el("div.ending", el("div.now", { class: sideBySide && "halves" }, lead), !layout.wide && buttons, tally(), rest);
}

export function stoppedScene() {
  return endingScene({ heading: el("h1", t("web.evening.title")) });
}

export function whatNext() {
  const { board } = page;
  if (!board.between_games) return null;
  const offered = (name) => board.intents.includes(name);
  // The board names no game that was stopped part way.
  const others = Object.keys(page.games).filter((game) => game !== board.game);
  const play = (game) => button(t("web.evening.play", { game: t(`game.${game}`) }), () => act("other_game", { text: game }), { key: game });
  const small = (label, press) => button(t(`web.evening.${label}`), press, { kind: "small", key: label });
  return el(
    "div.stack.what-next",
    el(
      "div.row.centred",
      board.game && button(t("web.evening.rematch"), () => act("rematch"), { kind: "main", icon: "repeat" }),
      others.map(play),
    ),
    el(
      "div.row.centred",
      page.isTable && [small("players", () => togglePanel("players")), small("set_up", () => togglePanel("next"))],
      offered("correct_scores") && small("correct", () => act("correct_scores")),
    ),
  );
}

// From the second game on. Points from different games cannot be added up, so it counts wins.
function tally() {
  const results = page.board.between_games ? page.board.evening : [];
  if (results.length < 2) return null;
  const wins = (name) => results.filter(({ winners }) => winners.includes(name)).length;
  const names = [...new Set(results.flatMap(({ scores }) => Object.keys(scores)))].sort((a, b) => wins(b) - wins(a));
  const points = (name) => (result) =>
    Object.hasOwn(result.scores, name) &&
    el(
      "span",
      `${t(`game.${result.game}`)} `,
      el("b", signed(result.scores[name])),
      result.winners.includes(name) && [" ", icon("crown"), unseen(t("web.scores.winner"))],
      " ",
    );
  const row = (name) =>
    el(
      "li",
      el("p.row.spread", el("b", called(name)), " ", el("b", t("web.evening.wins", { count: wins(name) }))),
      el("p.key", results.map(points(name))),
    );
  return el("section.card.tally", el("h2", t("web.evening.tally", { count: results.length })), el("ol.lines", names.map(row)));
}
