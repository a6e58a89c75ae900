// A phone's way to its seat.

import { askFirst, button } from "./controls.js";
import { takeOffEarphone } from "./earphone.js";
import { el } from "./html.js";
import { act, enterCode, send } from "./line.js";
import { forgetSeat } from "./news.js";
import { page } from "./page.js";
import { typedLine } from "./typing.js";
import { t } from "./wording.js";

export function askCode() {
  const submit = (code) => {
    enterCode(code);
    return false;
  };
  const field = { inputMode: "numeric", maxLength: 12, class: "code", "data-home": "" };
  return el(
    "div.narrow",
    el("h1", t("web.join.title")),
    el("div.card", typedLine("code", t("web.invite.code"), t("web.join.enter"), submit, field)),
    el("p.quiet", t("web.join.where")),
  );
}

export function chooseSeat() {
  const sit = (name) => send("sit", { name });
  const { seats, takes_names: betweenGames } = page.state;
  // In a game, the next thing on the screen is that player's secret.
  const choose = (name) =>
    betweenGames ? sit(name) : askFirst(t("web.join.are_you", { name }), t("web.join.i_am", { name }), () => sit(name));
  const people = seats.filter((seat) => !seat.computer);
  const seat = ({ name, phone }) => {
    const label = [name, phone && el("small", ` ${t("web.join.taken")}`)];
    return el("li", { key: name }, button(label, () => choose(name), { kind: phone ? "whole" : "main whole" }));
  };
  // The name stays in its box until it has a seat.
  const join = (name) => sit(people.find((each) => each.name.toLowerCase() === name.toLowerCase())?.name ?? name) && false;
  return el(
    "div.narrow",
    el("h1", t("web.join.who")),
    people.length > 0 && el("ul.stack", people.map(seat)),
    betweenGames
      ? el("div.card", typedLine("name", t("web.join.name"), t("web.join.enter"), join, { maxLength: 60 }))
      : el("p.quiet", t("web.join.later")),
    button(t("web.join.as_table"), () => sit(null), { kind: "small" }),
  );
}

export function notMySeat() {
  forgetSeat();
  takeOffEarphone();
  send("leave");
}

export function awaitConsent() {
  return el(
    "div.narrow",
    el("h1", t("web.join.asking")),
    el("p.quiet", t("web.join.asking_how")),
    button(t("web.cancel"), () => send("leave")),
  );
}

export function awaitParty() {
  const { name } = page;
  return el(
    "div.narrow",
    el("h1", name ? t("web.join.welcome", { name }) : t("web.title")),
    el("p.quiet", t("web.join.soon")),
    name && button(t("web.leave.not_me", { name }), notMySeat, { kind: "small" }),
  );
}

export function hasLeft() {
  return el(
    "div.narrow",
    el("h1", t("web.leave.done")),
    button(t("web.leave.back"), () => act("rejoin"), { kind: "main whole" }),
    el("p.quiet", t("web.leave.meanwhile")),
  );
}
