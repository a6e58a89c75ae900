// The night, on the table screen and on a hint-giver's phone.

import { announce } from "../../frame/announcer.js";
import { button } from "../../frame/controls.js";
import { listener, secret, whyHidden } from "../../frame/earphone.js";
import { el, icon, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { called, t } from "../../frame/wording.js";
import { hintChip, nightClock, nightTitle, piles, roleCard, wordCard } from "./pieces.js";
import { hintBox } from "./typed_hint.js";

const HINTS_SHOWN = 6;
const DOUBTS_SHOWN = 3;

const afterBell = ({ game }) => game.phase === "last_guess";
const action = (name, { off, ...options } = {}) => button(t(`web.dream.${name}`), () => act(name), { off: off || page.board.paused, ...options });

function status(view) {
  if (view.cued) return t("web.dream.listening");
  if (afterBell(view)) return t("web.dream.last_guess");
  return view.game.turn === page.name ? t("web.dream.your_turn") : t("web.dream.turn", { name: view.game.turn });
}

// Unsettled doubts, and a foul for as long as its card is the last one turned over.
function doubts({ game, computer_dreams }) {
  const spots = game.cards.flatMap((play, card) => play.hints.map((said, hint) => ({ play, said, card, hint })));
  const open = spots.filter(
    ({ said, card, play }) =>
      !said.settled &&
      (said.verdict === "foul" ? card >= game.cards.length - 2 : said.verdict === "doubtful" && play.place !== "penalty"),
  );
  const row = ({ play, said, card, hint }) => {
    const rule = (name) => button(t(`web.dream.${name}`), () => act(name, { about: [card, hint] }), { kind: "small", off: page.board.paused });
    const foul = said.verdict === "foul";
    return el(
      "div.doubt",
      { key: `${card} ${hint}`, role: "group", "aria-label": t(`web.dream.about_${said.verdict}`, { name: said.player }) },
      icon(foul ? "flag" : "query"),
      secret("p", el("b", `${play.word}: “${said.text || "…"}”`), " ", el("span.quiet", t(`reason.${said.reason}`))),
      // A foul with no words was only the table's call, so it cannot have been a guess.
      foul ? said.text && !computer_dreams && rule("was_guess") : rule("rule_broken"),
      rule("was_fine"),
    );
  };
  return el("div.doubts", open.slice(-DOUBTS_SHOWN).map(row));
}

// For the guess at the card before. It names that card and keeps its place, so a second tap changes nothing more.
function wasHint({ game }) {
  const card = game.cards.length - 2;
  return button(t("web.dream.was_hint"), () => act("was_hint", { about: [card] }), { off: !game.cards[card]?.guess || page.board.paused });
}

const hints = ({ game }) => secret("ul.hints", game.cards.at(-1).hints.slice(-HINTS_SHOWN).map(hintChip));

function circle({ game }) {
  const seat = (name) =>
    el(
      "li",
      { class: name === game.dreamer && "dreamer", "aria-current": name === game.turn ? "true" : undefined },
      name === game.dreamer && [icon("moon"), unseen(`${t("role.dreamer")}: `)],
      name === game.turn && icon("play"),
      el("span", called(name)),
    );
  return el("ol.circle", { "aria-label": t("web.setup.players") }, game.players.map(seat));
}

function tableButtons(view) {
  const over = afterBell(view);
  // A dreamer with the earphone cannot see that a press was taken.
  const dreamers = (name, options) => {
    const press = () => act(name) && listener() === view.game.dreamer && announce(t(`web.dream.pressed.${name}`));
    return button(t(`web.dream.${name}`), press, { off: page.board.paused, ...options });
  };
  return el(
    "div.row.centred.moves",
    view.computer_dreams
      ? button(t("web.dream.bot.hurry"), () => act("next_card"), { off: over || page.board.paused, home: true, keys: "N" })
      : [dreamers("guess", { kind: "main", home: true, keys: "G" }), dreamers("next_card", { keys: "N" })],
    action("pass", { off: over || !view.person_is_due, keys: "P" }),
    action("rule_broken", { off: view.just_called_foul, keys: "O" }),
    !view.computer_dreams && wasHint(view),
    view.night_seconds === 0 && action("bell", { off: over }),
  );
}

export function tableNight(view) {
  const { game } = view;
  const word = wordCard(game.word ?? "", whyHidden());
  if (layout.roomy) {
    return el(
      "div.now.fills.night",
      el("div.time", el("h1", nightTitle(game)), nightClock(view)),
      el("div.centre", el("p.status", status(view)), word, hints(view)),
      piles(game, { words: true }),
      el("div.below", doubts(view), circle(view), tableButtons(view)),
    );
  }
  return [
    el(
      "div.now.own-night",
      { class: layout.wide && "fills" },
      el("h1.unseen", nightTitle(game)),
      el("div.gauges", nightClock(view), layout.wide && el("p.status", status(view)), piles(game)),
      word,
      layout.wide ? [hints(view), tableButtons(view)] : el("p.status", status(view)),
    ),
    el("div.after", !layout.wide && [tableButtons(view), hints(view)], doubts(view), circle(view)),
  ];
}

export function hintGiver(view) {
  const { game } = view;
  const mine = game.turn === page.name;
  return el(
    "div.own",
    el(
      "div.now.own-night",
      { class: mine && "mine" },
      el("h1.unseen", nightTitle(game)),
      el("div.gauges", nightClock(view), piles(game)),
      wordCard(game.word ?? "", whyHidden()),
      el("p.status", status(view)),
      el("div.pair", action("pass", { off: !mine, keys: "P" }), action("rule_broken", { off: view.just_called_foul, icon: !layout.tight && "flag", keys: "O" })),
    ),
    hintBox(view),
    game.role && roleCard(page.name, [icon("eye"), t("web.dream.hold_yours")]),
    doubts(view),
  );
}
