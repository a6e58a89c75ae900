// The table screen: the ring, the number line, the seats and the last reveal.

import { button } from "../../frame/controls.js";
import { el, icon, unseen } from "../../frame/html.js";
import { page } from "../../frame/page.js";
import { invitation } from "../../frame/phones.js";
import { signed, t } from "../../frame/wording.js";
import { cycleScores, reckoning } from "./ending.js";
import { hand } from "./hand.js";
import { cardName, chilli, cycleTitle, face, freeSpace, numberLine, question, reveal } from "./pieces.js";

const PLACES = 6;

function ring(game) {
  const { table } = game;
  const place = (card, index) => {
    const away = (index - table.target_place + PLACES) % PLACES;
    const kind = { 0: "target", 1: "neighbour", 5: "neighbour" }[away];
    return el(
      "li",
      { class: kind, style: placed(index) },
      face(game, card, { key: card }),
      unseen(cardName(game, card), away ? "" : `, ${t("dicht.target")}`),
    );
  };
  return el(
    "div.dd-ring",
    el(
      "h1",
      el("span.small", t("dicht.target")),
      " ",
      el("b", table.target),
      " ",
      el("span.small", freeSpace(table)),
    ),
    el("ol", { "aria-label": t("dicht.ring") }, table.ring.map(place)),
  );
}

function placed(index) {
  const angle = (2 * Math.PI * index) / PLACES;
  return { left: `${50 + 41 * Math.sin(angle)}%`, top: `${50 - 37 * Math.cos(angle)}%` };
}

// The ring while it is being read out.
function laying({ so_far, game }) {
  const place = (_, index) =>
    el("li", { style: placed(index) }, so_far[index] ? [face(game, so_far[index]), unseen(so_far[index])] : el("span.dd-face.empty"));
  return el(
    "div.dd-ring",
    el("h1", el("span.small", t("dicht.read_ring"))),
    el("ol", { "aria-label": t("dicht.ring") }, Array.from({ length: PLACES }, place)),
  );
}

export function seats(view, mayOpen = () => false) {
  const { game } = view;
  const { table } = game;
  const now = (name, seat) => {
    const waiting = game.waiting_for.includes(seat);
    if (game.cards === "real") {
      const said = table.called[seat] ?? table.shown[seat]?.join(", ");
      return said ? el("b", said) : seat === game.waiting_for[0] && el("span.awaited", t("dicht.next"));
    }
    const state = waiting ? el("span.awaited", t("dicht.choosing")) : [icon("tick"), " ", t("dicht.picked")];
    if (!mayOpen(name)) return state;
    const label = [t(waiting ? "dicht.look" : "dicht.change"), unseen(`: ${name}`)];
    return button(label, () => open(name), { kind: waiting ? "small main" : "small", icon: waiting ? "eye" : "tick", id: `dd-open-${seat}` });
  };
  const justScored = (name) => {
    const tally = !table.turns.length && game.scored.at(-1).tallies.find(({ player }) => player === name);
    return tally && [" ", reckoning(tally)];
  };
  const row = (name, seat) =>
    el(
      "tr",
      { key: name },
      el("th", { scope: "row" }, name),
      el("td", now(name, seat)),
      el("td", table.hand_sizes[seat]),
      el("td", chilli(), " ", game.won[seat]),
      game.scored.length > 0 && el("td", signed(game.totals[seat]), justScored(name)),
    );
  const titles = ["web.scores.player", "dicht.now", "dicht.in_hand", "dicht.won", ...(game.scored.length ? ["dicht.total"] : [])];
  return el(
    "section.card.dd-seats",
    el("div.row.spread", el("h2", cycleTitle(game)), el("p.quiet", t("dicht.deck", { count: table.deck_size }))),
    el("div.scores", el("table", el("thead", el("tr", titles.map((key) => el("th", { scope: "col" }, t(key))))), el("tbody", game.players.map(row)))),
  );
}

function focusSoon(id) {
  setTimeout(() => document.getElementById(id)?.focus());
}

function open(name) {
  page.scratch.holder = name;
  focusSoon("dd-holder");
}

// The hand of a player with no phone, while the others look away.
function borrowed({ game }) {
  const name = page.scratch.holder;
  const own = page.state.looks[name];
  const close = () => {
    page.scratch.holder = undefined;
    focusSoon(`dd-open-${game.players.indexOf(name)}`);
  };
  return el(
    "section.card.dd-own",
    el(
      "div.row.spread",
      el("h2", { id: "dd-holder", tabIndex: -1 }, t("dicht.hand_of", { name })),
      button(t("dicht.hide"), close, { kind: "small", icon: "cross" }),
    ),
    own?.game.hand && hand(own, name, close),
  );
}

export function table(view) {
  const { game } = view;
  if (!game.table) {
    const scores = game.scored.length > 0 && el("section.card", el("h2", t("web.scores.title")), cycleScores(game));
    return el("div.dd-table", laying(view), el("div.dd-side", el("section.card", el("h2", cycleTitle(game)), question(view)), scores));
  }
  const passing = game.cards === "dealt" && !game.hand;
  const mayOpen = (name) => passing && page.phoneless.includes(name);
  if (!mayOpen(page.scratch.holder)) page.scratch.holder = undefined;
  const fresh = !game.table.turns.length;
  const inviting = passing && fresh && !game.scored.length && page.state.invitation.qr && page.phoneless.length > 0;
  const invite = inviting && el("section.card", el("h2", t("web.invite.title")), invitation());
  return el(
    "div.dd-table",
    ring(game),
    el(
      "div.dd-side",
      page.scratch.holder ? borrowed(view) : [seats(view, mayOpen), reveal(game), invite],
      question(view),
    ),
    el("div.dd-foot", numberLine(game.table, game.hand?.cards.map((held) => held.card)), game.hand && hand(view)),
  );
}
