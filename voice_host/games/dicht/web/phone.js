// A phone: the target, the player's own hand, and what happened last.

import { earphoneSwitch } from "../../frame/earphone.js";
import { el, unseen } from "../../frame/html.js";
import { t } from "../../frame/wording.js";
import { cycleScores } from "./ending.js";
import { hand, isAlone } from "./hand.js";
import { cardName, face, freeSpace, numberLine, question, reveal } from "./pieces.js";
import { seats } from "./table.js";

export function phone(view) {
  const { game } = view;
  const { table } = game;
  const scores = game.scored.length > 0 && el("section.card", el("h2", t("web.scores.title")), cycleScores(game));
  if (!table) return el("div.dd-phone", el("h1", t("dicht.read_ring")), question(view), scores);
  const coming = [...table.ring.slice(table.target_place + 1), ...table.ring.slice(0, table.target_place)];
  return el(
    "div.dd-phone",
    el(
      "div.dd-aim",
      face(game, table.target, { key: table.target }),
      el(
        "div",
        el("h1", t("dicht.target"), " ", unseen(cardName(game, table.target)), el("b", { "aria-hidden": "true" }, table.target)),
        el("p", freeSpace(table)),
        el("p.quiet", t("dicht.coming", { cards: coming })),
      ),
    ),
    numberLine(table, game.hand?.cards.map((held) => held.card)),
    game.hand && hand(view),
    question(view),
    reveal(game),
    seats(view),
    scores,
    game.hand && !isAlone(view) && earphoneSwitch(),
  );
}
