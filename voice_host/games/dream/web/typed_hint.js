// A typed hint waits for its player's turn. If its card goes first, it is put back in the box.

import { announce, complain } from "../../frame/announcer.js";
import { act } from "../../frame/line.js";
import { page, redraw } from "../../frame/page.js";
import { setTyped, typedIn, typedLine } from "../../frame/typing.js";
import { t } from "../../frame/wording.js";

// {text, scene, card, hints, sentIn}: how many hints its card had, and the turn in which it was sent.
let held = null;

export function hintBox({ game }) {
  const typed = (text) => {
    if (text.split(/\s+/).length > 2) {
      complain(t("web.dream.one_word"));
      return false;
    }
    held = { text, scene: page.board.occasion.scene, card: game.cards.length - 1, hints: game.cards.at(-1).hints.length };
    page.scratch.lapsed = "";
    if (game.turn !== page.name) announce(t("web.dream.held"));
  };
  const label = held && !held.sentIn ? t("web.dream.held") : page.scratch.lapsed || t("web.dream.type_hint");
  return typedLine("hint", label, t("web.send"), typed, { enterKeyHint: "send", autocapitalize: "off" });
}

export function followHint({ game }) {
  if (game.phase === "dusk" && typedIn("hint")) setTyped("hint", "");
  if (!held) return;
  const { occasion, paused } = page.board;
  const { text, card, sentIn } = held;
  const given = game.cards[card]?.hints.slice(held.hints).some((hint) => hint.player === page.name && hint.text === text);
  const cardHasGone = occasion.scene !== held.scene || game.phase !== "night" || card !== game.cards.length - 1;
  if (given || cardHasGone || (sentIn && sentIn !== occasion.turn)) {
    held = null;
    if (!given && !(sentIn && text.toLowerCase() === t("web.dream.pass").toLowerCase())) {
      if (!typedIn("hint")) setTyped("hint", text);
      page.scratch.lapsed = t("web.dream.lapsed");
    }
    redraw();
  } else if (!page.connected) held.sentIn = null;
  else if (!sentIn && game.turn === page.name && !paused && act("hint", { text })) held.sentIn = occasion.turn;
}
