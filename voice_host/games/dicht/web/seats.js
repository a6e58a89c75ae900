// How each seat stands, and the hand of a player who has no phone.

import { announce } from "../../frame/announcer.js";
import { button } from "../../frame/controls.js";
import { secretsAudible } from "../../frame/earphone.js";
import { el, icon, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { called, signed, t } from "../../frame/wording.js";
import { reckoning } from "./ending.js";
import { hand } from "./hand.js";
import { chilli, cycleTitle } from "./pieces.js";

const focusSoon = (id) => setTimeout(() => document.getElementById(id)?.focus());

function open(name) {
  Object.assign(page.scratch, { holder: name, confirmed: false });
  focusSoon("dd-holder");
}

function doing({ game }, name, seat, mayOpen) {
  const { table } = game;
  const waiting = game.waiting_for.includes(seat);
  if (game.cards === "real") {
    const said = table.called[seat] ?? table.shown[seat]?.join(", ");
    return said ? el("b", said) : seat === game.waiting_for[0] && el("span.awaited", t("dicht.next"));
  }
  if (!mayOpen(name)) return waiting ? el("span.awaited", t("dicht.choosing")) : el("span", icon("tick"), " ", t("dicht.picked"));
  const label = [t(waiting ? "dicht.look" : "dicht.change"), unseen(`: ${name}`)];
  const look = { kind: waiting ? "small main" : "small", icon: layout.roomy && (waiting ? "eye" : "tick"), id: `dd-open-${seat}` };
  return button(label, () => open(name), { ...look, off: page.board.paused });
}

export function seats(view, mayOpen = () => false) {
  const { game } = view;
  const { table } = game;
  const scored = game.scored.length > 0;
  const named = (name) => [called(name), page.board.absent.includes(name) && [" ", el("small.quiet", t("web.scores.left"))]];
  const justScored = (name) => {
    const tally = layout.roomy && !table.turns.length && game.scored.at(-1).tallies.find(({ player }) => player === name);
    return tally && [" ", reckoning(tally)];
  };
  const row = (name, seat) =>
    el(
      "tr",
      { key: name },
      el("th", { scope: "row" }, named(name)),
      el("td.doing", doing(view, name, seat, mayOpen)),
      el("td", table.hand_sizes[seat]),
      el("td", chilli(), " ", game.won[seat]),
      scored && el("td", el("span.sum", signed(game.totals[seat])), justScored(name)),
    );
  const fact = (key, value) => el("span", `${t(key)} `, el("b", value), " ");
  const line = (name, seat) =>
    el(
      "li",
      { key: name },
      el("div.row.spread", el("b", named(name)), doing(view, name, seat, mayOpen)),
      el("p.key", fact("dicht.in_hand", table.hand_sizes[seat]), fact("dicht.won", game.won[seat]), scored && fact("dicht.total", signed(game.totals[seat]))),
    );
  const titles = ["web.scores.player", "dicht.now", "dicht.in_hand", "dicht.won", ...(scored ? ["dicht.total"] : [])];
  const head = el("thead", el("tr", titles.map((key) => el("th", { scope: "col" }, t(key)))));
  return el(
    "section.card.dd-seats",
    el("div.row.spread", el("h2", cycleTitle(game)), el("p.quiet", t("dicht.deck", { count: table.deck_size }))),
    page.isTable && layout.wide ? el("div.scores", el("table", head, el("tbody", game.players.map(row)))) : el("ul.lines", game.players.map(line)),
  );
}

// While the others look away. The name is confirmed first, so that a slip of the finger shows nothing.
export function borrowed({ game }) {
  const { scratch } = page;
  const name = scratch.holder;
  const own = scratch.confirmed && page.state.looks[name];
  const close = () => {
    scratch.holder = undefined;
    focusSoon(`dd-open-${game.players.indexOf(name)}`);
  };
  const picked = (card) => {
    announce(secretsAudible() ? t("dicht.your_pick", { card }) : t("dicht.has_picked", { name }));
    close();
  };
  const confirm = () => {
    scratch.confirmed = true;
    focusSoon("dd-holder");
  };
  const mistake = () => {
    act("seen", { players: [name] });
    close();
  };
  const title = el("h2", { id: "dd-holder", tabIndex: -1 }, t(scratch.confirmed ? "dicht.hand_of" : "web.join.are_you", { name }));
  if (!scratch.confirmed) {
    const answers = [button(t("web.join.i_am", { name }), confirm, { kind: "main" }), button(t("web.cancel"), close)];
    return el("section.card.dd-own", title, el("p", t("dicht.look_away")), el("div.row", answers));
  }
  return el(
    "section.card.dd-own",
    el("div.row.spread", title, button(t("dicht.hide"), close, { kind: "small", icon: "cross" })),
    own?.game?.hand && hand(own, name, picked),
    el("div.row.centred", button(t("web.leave.not_me", { name }), mistake, { kind: "small" })),
  );
}
