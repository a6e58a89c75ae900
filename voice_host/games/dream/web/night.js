// The night: on the table screen, on a hint-giver's phone and on the dreamer's.

import { announce, complain } from "../../frame/announcer.js";
import { button, clock, typedLine } from "../../frame/controls.js";
import { earphoneSwitch, secret, whyHidden } from "../../frame/earphone.js";
import { el, icon, unseen } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { hintChip, nightTitle, piles, roleCard, wordCard } from "./pieces.js";

const HINTS_SHOWN = 6;
const DOUBTS_SHOWN = 3;
// In CSS pixels. Between a tap and a swipe nothing happens, since a mistake costs a card.
const LONGEST_TAP = 40;
const SHORTEST_SWIPE = 90;

const afterBell = ({ game }) => game.phase === "last_guess";
const action = (name, options = {}) => button(t(`web.dream.${name}`), () => act(name), { once: true, ...options });

function nightClock(view) {
  if (afterBell(view)) return clock(0, 1);
  return view.seconds_left !== null && clock(view.seconds_left, view.night_seconds);
}

function status(view) {
  if (view.cued) return t("web.dream.listening");
  if (afterBell(view)) return t("web.dream.last_guess");
  return view.game.turn === page.name ? t("web.dream.your_turn") : t("web.dream.turn", { name: view.game.turn });
}

// Unsettled doubts, and a foul for as long as its card is the last one turned over.
function doubts({ game }) {
  const spots = game.cards.flatMap((play, card) => play.hints.map((said, hint) => ({ play, said, card, hint })));
  const open = spots.filter(
    ({ said, card, play }) =>
      !said.settled &&
      (said.verdict === "foul" ? card >= game.cards.length - 2 : said.verdict === "doubtful" && play.place !== "penalty"),
  );
  const row = ({ play, said, card, hint }) => {
    const rule = (name) => button(t(`web.dream.${name}`), () => act(name, { about: [card, hint] }), { kind: "small" });
    const foul = said.verdict === "foul";
    return el(
      "div.doubt",
      { key: `${card} ${hint}`, role: "group", "aria-label": t(`web.dream.about_${said.verdict}`, { name: said.player }) },
      icon(foul ? "flag" : "query"),
      secret("p", el("b", `${play.word}: “${said.text || "…"}”`), " ", el("span.quiet", t(`reason.${said.reason}`))),
      foul ? rule("was_guess") : rule("rule_broken"),
      rule("was_fine"),
    );
  };
  return el("div.doubts", open.slice(-DOUBTS_SHOWN).map(row));
}

// For the guess at the card before. It names that card and keeps its place, so a second tap changes nothing more.
function wasHint({ game }) {
  const card = game.cards.length - 2;
  return button(t("web.dream.was_hint"), () => act("was_hint", { about: [card] }), { off: !game.cards[card]?.guess, once: true });
}

const hints = ({ game }) => secret("ul.hints", game.cards.at(-1).hints.slice(-HINTS_SHOWN).map(hintChip));

function circle({ game }) {
  const seat = (name) =>
    el(
      "li",
      { class: name === game.dreamer && "dreamer", "aria-current": name === game.turn ? "true" : undefined },
      name === game.dreamer && [icon("moon"), unseen(`${t("role.dreamer")}: `)],
      name === game.turn && icon("play"),
      name,
    );
  return el("ol.circle", { "aria-label": t("web.setup.players") }, game.players.map(seat));
}

export function tableNight(view) {
  const { game } = view;
  const over = afterBell(view);
  return el(
    "div.night",
    el("div.time", el("h1", nightTitle(game)), nightClock(view)),
    el("div.centre", el("p.status", status(view)), wordCard(game.word ?? "", whyHidden()), hints(view)),
    piles(game, { words: true }),
    el(
      "div.below",
      doubts(view),
      circle(view),
      el(
        "div.row.centred",
        action("guess", { kind: "main", home: true, keys: "G" }),
        action("next_card", { keys: "N" }),
        action("pass", { off: over, keys: "P" }),
        action("rule_broken", { keys: "O" }),
        wasHint(view),
        !over && view.seconds_left === null && action("bell"),
      ),
    ),
  );
}

// A hint typed ahead waits for its player's turn, and lapses with its card.
export function sendHeldHint({ game }) {
  const { held } = page.scratch;
  if (!held) return;
  const due = game.turn === page.name && !page.board.paused && page.connected;
  if (held.card !== game.cards.length || due) page.scratch.held = null;
  if (held.card === game.cards.length && due) act("hint", { text: held.text });
}

function hintGiver(view) {
  const { game } = view;
  const mine = game.turn === page.name;
  const typed = (text) => {
    if (text.split(/\s+/).length > 2) {
      complain(t("web.dream.one_word"));
      return false;
    }
    page.scratch.held = { text, card: game.cards.length };
    if (!mine) announce(t("web.dream.held"));
  };
  return el(
    "div.narrow.own-night",
    { class: mine && "mine" },
    el("h1.unseen", nightTitle(game)),
    el("div.row.spread", nightClock(view), piles(game)),
    wordCard(game.word ?? "", whyHidden()),
    el("p.status", status(view)),
    el("div.pair", action("pass", { off: !mine, keys: "P" }), action("rule_broken", { icon: "flag", keys: "O" })),
    typedLine("hint", t(page.scratch.held && !mine ? "web.dream.held" : "web.dream.type_hint"), t("web.send"), typed, {
      enterKeyHint: "send",
      autocapitalize: "off",
    }),
    game.role && roleCard(page.name, [icon("eye"), t("web.dream.hold_yours")]),
    earphoneSwitch(),
    doubts(view),
  );
}

// For a thumb that cannot see: a tap anywhere is the guess, and a swipe any way gives the word up.
function dreamer(view) {
  const { scratch } = page;
  const onPointerDown = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    scratch.from = event;
  };
  const onPointerUp = (event) => {
    const { from } = scratch;
    if (from?.pointerId !== event.pointerId) return;
    const moved = Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
    scratch.liftedAt = event.timeStamp;
    if (moved <= LONGEST_TAP) guess();
    else if (moved >= SHORTEST_SWIPE) giveUp();
  };
  const guess = () => {
    navigator.vibrate?.(40);
    act("guess");
  };
  const giveUp = () => {
    navigator.vibrate?.([60, 80, 60]);
    act("next_card");
  };
  const props = {
    type: "button",
    class: view.cued && "cued",
    "data-home": "",
    "aria-label": t("web.dream.my_guess"),
    "aria-keyshortcuts": "Alt+Shift+G",
    onPointerDown,
    onPointerUp,
    // The keyboard's and the screen reader's way. A touch has been dealt with already.
    onClick: (event) => event.timeStamp - scratch.liftedAt < 400 || guess(),
    onContextMenu: (event) => event.preventDefault(),
  };
  return el(
    "div.dreaming",
    el("h1.unseen", t("web.dream.you_dream")),
    el("div.row.spread", nightClock(view), button(t("web.dream.next_card"), giveUp, { kind: "small", once: true, keys: "N" })),
    el(
      "button.guess",
      props,
      icon(view.cued ? "microphone" : "moon"),
      el("b", t("web.dream.my_guess")),
      el("small", { "aria-hidden": "true" }, t(view.cued ? "web.dream.say_it" : "web.dream.swipe")),
    ),
  );
}

export const phoneNight = (view) => (view.game.dreamer === page.name ? dreamer(view) : hintGiver(view));
