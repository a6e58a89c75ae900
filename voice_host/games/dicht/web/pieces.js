// Cards, the number line and a turn's reveal, for the table screen and the phones alike.

import { button } from "../../frame/controls.js";
import { el, icon, unseen } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { typedLine } from "../../frame/typing.js";
import { called, t } from "../../frame/wording.js";

const POD = "M4 7c2-2 7-2 8 1 2 6-2 13-11 15 4-5 2-11 3-16z";
const STALK = "M8 6c0-2 .5-4 3-5";
const FATE_ICONS = { won: "crown", onto_deck: "tick", discarded: "tick", missed: "plus" };

export const chilli = () =>
  el("svg.chilli", { viewBox: "0 0 14 24", "aria-hidden": "true" }, el("path.pod", { d: POD }), el("path.stalk", { d: STALK }));

export function cardName(game, card, safe = false) {
  const count = game.chillies[card - 1];
  return count ? t(safe ? "dicht.card_safe" : "dicht.card", { card, count }) : String(card);
}

// For the eyes only. Whoever draws it names it.
export function face(game, card, attributes = {}) {
  const pods = Array.from({ length: game.chillies[card - 1] ?? 0 }, chilli);
  return el("span.dd-face", { "aria-hidden": "true", ...attributes }, el("b", card), el("span.pods", pods));
}

export const hasFreeSpace = ({ free_space }) => free_space.high - free_space.low > 1;
export const freeSpace = (table) => t(hasFreeSpace(table) ? "dicht.free_between" : "dicht.no_free_space", table.free_space);
export const cycleTitle = (game) => t("dicht.cycle_of", game);

// It only pictures what the heading and the hand say in words.
export function numberLine(table, held = []) {
  const at = (card) => `${((card - 1) * 100) / 99}%`;
  const { low, high } = table.free_space;
  const gone = new Set([...table.out_of_play, ...table.collections.flat()]);
  return el(
    "div.dd-line",
    { "aria-hidden": "true" },
    hasFreeSpace(table) && el("div.free", { style: { left: at(low), right: `calc(100% - ${at(high)})` } }, el("b.low", low), el("b.high", high)),
    held.length ? held.map((card) => el("i.mine", { key: card, style: { left: at(card) } })) : [...gone].map((card) => el("i.gone", { key: card, style: { left: at(card) } })),
    el("b.pin", { style: { left: at(table.target) } }, table.target),
  );
}

export const lastTurn = (game) => game.table?.turns.at(-1) ?? game.scored.at(-1)?.last_turn;

export function fate(play, turn) {
  const key = play.fate === "missed" && !play.drew ? "drew_none" : play.fate;
  return t(`dicht.fate.${key}`, { target: turn.target, count: play.drew });
}

export function reveal(game) {
  const turn = lastTurn(game);
  if (!turn) return null;
  const shown = (play, index) =>
    el(
      "li",
      { class: `dd-${play.fate}`, style: { "--order": index } },
      el("span.who.cut", called(play.player)),
      face(game, play.card),
      unseen(` ${play.card}, `),
      el("span.fate", icon(FATE_ICONS[play.fate]), " ", fate(play, turn)),
    );
  // A new key turns the cards over again.
  const key = `${game.cycle} ${game.table?.turns.length} ${turn.plays.map((play) => play.card)}`;
  return el("section.card.dd-reveal", el("h2", t("dicht.last_turn")), el("ul", { key }, turn.plays.map(shown)));
}

// What the host is waiting to be told, and the ways to tell it without speaking.
export function question(view) {
  const answer = (label, name, kind) => button(t(label), () => act(name), { kind, key: name, off: page.board.paused });
  const typed = (text) => !page.board.paused && act("say", { text });
  return [
    view.doubt &&
      el("div.row.centred", el("p.dd-question", t("dicht.doubt", { card: view.doubt })), answer("dicht.yes", "yes", "main"), answer("dicht.no", "no")),
    view.game.cards === "real" &&
      el(
        "div.dd-telling",
        { key: "telling" },
        typedLine("dd-numbers", view.question || t(view.reopened ? "dicht.correct_hand" : "dicht.correction"), t("web.send"), typed, { maxLength: 200 }),
        view.refusal && el("p.dd-refusal", icon("cross"), " ", view.refusal),
        view.so_far.length > 0 && view.game.table && answer("dicht.that_is_all", "that_is_all"),
        view.reopened && !view.so_far.length && answer("dicht.to_scores", "go_on", "main"),
      ),
  ];
}

// The target in words, where there is no room for the ring.
export function aim(game) {
  const { table } = game;
  return el(
    "div.dd-aim",
    el("h1", el("span", t("dicht.target")), " ", unseen(cardName(game, table.target)), face(game, table.target, { key: table.target })),
    el("p", freeSpace(table)),
  );
}

export function coming({ table }) {
  const cards = [...table.ring.slice(table.target_place + 1), ...table.ring.slice(0, table.target_place)];
  return el("p.quiet.dd-status", t("dicht.coming", { cards }));
}
