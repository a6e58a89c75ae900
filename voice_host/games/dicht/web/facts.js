// What to announce. The host says all that is public, so most of this is said only by Repeat.

import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { verdict } from "./ending.js";
import { isAlone } from "./hand.js";
import { cardName, freeSpace } from "./pieces.js";

function ownFacts(view) {
  const { game } = view;
  const { cards, drawn, pick, seat } = game.hand;
  const alone = isAlone(view);
  const title = t("dicht.hand_of", { name: game.players[seat] });
  const safe = cards.filter((held) => held.in_free_space).map((held) => held.card);
  const numbers = `${title}: ${cards.map((held) => held.card).join(", ")}.`;
  const text = {
    brief: numbers,
    normal: `${numbers} ${t(safe.length ? "dicht.safe_cards" : "dicht.none_safe", { cards: safe })}`,
    full: `${title}: ${cards.map((held) => cardName(game, held.card, held.in_free_space)).join("; ")}.`,
  };
  return [
    !alone && drawn.length > 0 && { key: "drawn", text: t("dicht.you_drew", { cards: drawn }), secret: true, passing: true },
    { key: "hand", text, secret: !alone, asked: alone },
    pick && { key: "pick", text: t("dicht.your_pick", { card: pick }), secret: !alone, urgent: true },
  ];
}

export function facts(view) {
  const { game } = view;
  if (page.board.finished || game.phase === "over") {
    return [{ key: "verdict", text: verdict(game), asked: true }, view.offering && !page.board.finished && { key: "offer", text: t("dicht.offer") }];
  }
  const own = game.hand ? view : page.scratch.confirmed && page.state.looks?.[page.scratch.holder];
  const names = game.waiting_for.map((seat) => game.players[seat]);
  return [
    game.table && { key: "target", text: `${t("dicht.target")} ${game.table.target}. ${freeSpace(game.table)}.`, asked: true },
    ...(own?.game?.hand ? ownFacts(own) : []),
    view.doubt && { key: "doubt", text: t("dicht.doubt", { card: view.doubt }) },
    (view.question || names.length > 0) && { key: "waiting", text: view.question || t("dicht.waiting_for", { names }), asked: true },
  ];
}
