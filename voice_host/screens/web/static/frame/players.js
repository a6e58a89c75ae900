// The table screen's panel of players: the seats, who has left, and the phones.

import { complain } from "./announcer.js";
import { askFirst, button } from "./controls.js";
import { el } from "./html.js";
import { act } from "./line.js";
import { page, redraw } from "./page.js";
import { invitation, phoneList } from "./phones.js";
import { seating, withTypedNames } from "./seating.js";
import { t } from "./wording.js";

// The circle while it is being changed: each seat's name, and the name it had when the panel opened.
let circle = null;

export const forgetCircle = () => (circle = null);

function reseating([fewest, most], done) {
  const seats = () => circle ?? page.state.seats.map(({ name }) => ({ name, was: name }));
  const names = () => seats().map((seat) => seat.name);
  const change = (changed, [old, renamed] = []) => {
    const was = (name) => seats().find((seat) => seat.name === (name === renamed ? old : name))?.was;
    circle = changed.map((name) => ({ name, was: was(name) }));
    redraw();
  };
  const apply = () => {
    const players = withTypedNames(names(), most, change);
    if (!players) return;
    if (players.length < fewest) return complain(t("web.setup.count", { fewest, most, count: players.length }));
    const renamed = seats().filter(({ name, was }) => was && was !== name).map(({ name, was }) => [was, name]);
    if (circle && !act("reseat", { players, renamed })) return complain(t("web.not_sent"));
    done();
  };
  return [seating(names(), most, change), el("div.row", button(t("web.seating.apply"), apply, { kind: "main" }))];
}

function comingAndGoing(done) {
  const one = ({ name }) => {
    const absent = page.board.absent.includes(name);
    const label = t(absent ? "web.seating.is_back" : "web.seating.leaves", { name });
    const send = () => act(absent ? "rejoin" : "leave", { players: [name] });
    const press = () => {
      done();
      if (absent) send();
      else askFirst(t("web.seating.ask_leave", { name }), label, send);
    };
    return button(label, press, { kind: "small", key: name });
  };
  return [el("p.quiet", t("web.seating.later")), el("div.row", page.state.seats.filter((seat) => !seat.computer).map(one))];
}

export function players(done) {
  const { seats } = page.board;
  return el(
    "div.columns",
    el("div.stack", el("h3", t("web.setup.players")), seats ? reseating(seats, done) : comingAndGoing(done)),
    el(
      "div.stack",
      el("h3", t("web.setup.phones")),
      invitation(),
      el("div.row", button(t("web.invite.aloud"), () => act("phones"), { kind: "small" })),
      phoneList(),
    ),
  );
}
