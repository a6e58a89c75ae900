// A phone: the target, the player's own hand, and what happened last.

import { el } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { page } from "../../frame/page.js";
import { ownTotal } from "../../frame/scores.js";
import { t } from "../../frame/wording.js";
import { cycleByCycle, scoresSoFar } from "./ending.js";
import { hand } from "./hand.js";
import { aim, coming, numberLine, question, reveal } from "./pieces.js";
import { seats } from "./seats.js";

export function phone(view) {
  const { game } = view;
  const { table } = game;
  const total = game.scored.length > 0 && ownTotal(game.totals[game.players.indexOf(page.name)]);
  const scores = [scoresSoFar(game), cycleByCycle(game)];
  if (!table) return el("div.own.dd-phone", el("div.now.stack", el("h1", t("dicht.read_ring")), total), question(view), scores);
  const line = numberLine(table, game.hand?.cards.map((held) => held.card));
  return el(
    "div.own.dd-phone",
    el("div.now.stack", aim(game), total, !layout.tight && line),
    game.hand && hand(view),
    question(view),
    layout.tight && line,
    coming(game),
    reveal(game),
    seats(view),
    scores,
  );
}
