// One player's cards, lowest first. A press picks one, and another press changes the pick.

import { listener, secret, secretsAudible } from "../../frame/earphone.js";
import { el, icon, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page, redraw } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { cardName, face } from "./pieces.js";

export const isAlone = (view) => view.game.players.length - view.computers.length === 1;

// `seat` is given when the table screen picks for a player.
export function hand(view, seat, picked = () => {}) {
  const { game } = view;
  const { cards, pick, drawn } = game.hand;
  const audible = isAlone(view) || secretsAudible();
  const word = (key) => !layout.tight && el("span", t(key));
  const one = ({ card, in_free_space: safe }, index) => {
    const onClick = () => {
      if (!page.board.paused && act("pick", { about: [card], ...(seat && { seat }) })) picked(card);
      redraw();
    };
    const name = audible ? cardName(game, card, safe) : t("dicht.nth_card", { place: index + 1, count: cards.length });
    const mark = card === pick ? [icon("star"), word("dicht.picked")] : safe ? [icon("tick"), word("dicht.fate.onto_deck")] : null;
    return el(
      "li",
      { key: card },
      el(
        "button.dd-held",
        { type: "button", onClick, "aria-disabled": page.board.paused ? "true" : undefined, "aria-pressed": String(card === pick), class: [safe && "safe", drawn.includes(card) && "drawn"].filter(Boolean).join(" ") },
        face(game, card),
        el("span.mark", { "aria-hidden": "true" }, mark),
        unseen(name),
      ),
    );
  };
  const status = pick ? t("dicht.your_pick", { card: pick }) : t("dicht.tap_to_pick");
  return [
    !audible && unseen(t(listener() ? "web.earphone.not_yours" : "web.earphone.needed")),
    el("ul.dd-hand", { "aria-label": t("dicht.hand_of", { name: game.players[game.hand.seat] }) }, cards.map(one)),
    (audible || !pick ? el : secret)("p.dd-status", status),
  ];
}
