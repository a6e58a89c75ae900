// The scores, cycle by cycle.

import { button } from "../../frame/controls.js";
import { endingScene } from "../../frame/evening.js";
import { el, icon } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { roundByRound, savePage, scoreTable } from "../../frame/scores.js";
import { signed, t } from "../../frame/wording.js";
import { reveal } from "./pieces.js";

export const reckoning = ({ gained, lost }) => el("small.quiet", `(${gained} − ${lost})`);

const totals = (game) => Object.fromEntries(game.players.map((name, seat) => [name, game.totals[seat]]));
const scoreKey = () => el("p.quiet.dd-key", t("dicht.score_key"));

function cycles(game) {
  return game.scored.map(({ cycle, tallies }) => ({
    title: t("dicht.cycle", { cycle }),
    cell(name) {
      const tally = tallies.find(({ player }) => player === name);
      return tally && [el("b", signed(tally.gained - tally.lost)), " ", reckoning(tally)];
    },
  }));
}

const cycleScores = (game, roomy = layout.roomy) => [scoreTable(totals(game), cycles(game), game.winners, roomy), roomy && scoreKey()];

export const cycleByCycle = (game) => roundByRound(totals(game), cycles(game), scoreKey());
export const scoresSoFar = (game) => game.scored.length > 0 && el("section.card", el("h2", t("web.scores.title")), cycleScores(game));

export function verdict({ winners }) {
  return winners.length ? t(winners.length > 1 ? "dicht.share_win" : "dicht.wins", { names: winners }) : t("dicht.stopped");
}

export function ending({ game }) {
  const heading = el("h1", game.winners.length > 0 && icon("crown"), " ", verdict(game));
  if (!game.scored.length) return { heading };
  const kept = () => el("div.ending", el("h1", verdict(game)), el("section.card", cycleScores(game, true)));
  const keep = page.board.finished && button(t("dicht.keep_scores"), () => savePage(t("game.dicht"), kept()), { icon: "save" });
  return { heading, totals: cycleScores(game), rest: [cycleByCycle(game), game.winners.length > 0 && reveal(game), el("div.row.centred", keep)] };
}

// After the last cycle, the table may still play another.
export function offer(view) {
  const off = page.board.paused;
  const buttons = el(
    "div.row.centred",
    button(t("dicht.another_cycle"), () => act("another_cycle"), { kind: "main", icon: "repeat", off }),
    button(t("dicht.finish"), () => act("go_on"), { off }),
  );
  return endingScene(ending(view), buttons);
}
