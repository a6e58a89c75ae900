// The scores, cycle by cycle.

import { button } from "../../frame/controls.js";
import { el, icon } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { savePage, scoreTable } from "../../frame/scores.js";
import { signed, t } from "../../frame/wording.js";
import { reveal } from "./pieces.js";

export const reckoning = ({ gained, lost }) => el("small.quiet", `(${gained} − ${lost})`);

export function cycleScores(game) {
  const totals = Object.fromEntries(game.players.map((name, seat) => [name, game.totals[seat]]));
  const column = ({ cycle, tallies }) => ({
    title: t("dicht.cycle", { cycle }),
    cell(name) {
      const tally = tallies.find(({ player }) => player === name);
      return tally && [el("b", signed(tally.gained - tally.lost)), " ", reckoning(tally)];
    },
  });
  return [scoreTable(totals, game.scored.map(column), game.winners), el("p.quiet.dd-key", t("dicht.score_key"))];
}

export function verdict({ winners }) {
  return winners.length ? t(winners.length > 1 ? "dicht.share_win" : "dicht.wins", { names: winners }) : t("dicht.stopped");
}

export function ending(view) {
  const { game } = view;
  const heading = el("h1", game.winners.length > 0 && icon("crown"), " ", verdict(game));
  const scores = game.scored.length > 0 && el("section.card", el("h2", t("web.scores.title")), cycleScores(game));
  const keep = () => savePage(t("game.dicht"), el("div.dd-ending", el("h1", verdict(game)), el("section.card", cycleScores(game))));
  const buttons = page.board.finished
    ? scores && button(t("dicht.keep_scores"), keep, { icon: "save", key: "keep" })
    : [
        button(t("dicht.another_cycle"), () => act("another_cycle"), { kind: "main", icon: "repeat", once: true, key: "another" }),
        button(t("dicht.finish"), () => act("go_on"), { once: true, key: "finish" }),
      ];
  return el("div.dd-ending", heading, el("div.row.centred", buttons), el("div.columns", scores, game.winners.length > 0 && reveal(game)));
}
