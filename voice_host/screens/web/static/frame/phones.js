// The table screen's dealings with phones: the invitation, requests to join, and borrowed views.

import { button } from "./controls.js";
import { el } from "./html.js";
import { send } from "./line.js";
import { page } from "./page.js";
import { t } from "./wording.js";

const QUIET_ZONE = 4;

export function invitation() {
  const { addresses, code, qr, closed } = page.state.invitation;
  const typedCode = el("dd.code", `${code.slice(0, 3)} ${code.slice(3)}`);
  if (!qr) return el("p.quiet", t(closed ? "web.invite.closed" : "web.invite.no_network"));
  const side = qr.size + 2 * QUIET_ZONE;
  return el(
    "div.invitation",
    el(
      "svg.qr",
      { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": t("web.invite.qr") },
      el("path", { d: qr.path }),
    ),
    el(
      "dl",
      el("dt", t("web.invite.address")),
      el("dd", addresses[0]),
      el("dt", t("web.invite.code")),
      typedCode,
      addresses.length > 1 && [el("dt", t("web.invite.others")), addresses.slice(1, 4).map((a) => el("dd.other", a))],
    ),
  );
}

export function requestText({ seat, had }) {
  const asks = seat === null ? t("web.request.table") : t("web.request.seat", { name: seat });
  return had.length ? `${asks} ${t("web.request.had", { names: had })}` : asks;
}

export function requests() {
  return page.state.requests.map((request) => {
    const answer = (given) => () => send("consent", { request: request.number, given });
    const id = `request-${request.number}`;
    return el(
      "div.banner",
      { key: id, role: "group", "aria-labelledby": id },
      el("p", { id }, requestText(request)),
      button(t("web.request.agree"), answer(true), { kind: "main" }),
      button(t("web.request.refuse"), answer(false)),
    );
  });
}

export function phoneList() {
  const row = (label, action, name) =>
    el("li.row.spread", el("span", label), button(action, () => send("free", { name }), { kind: "small" }));
  const seats = page.state.seats.filter((seat) => seat.phone);
  const others = page.state.other_tables;
  return el(
    "ul.stack",
    seats.map(({ name, phone }) => row(`${name}: ${t(`web.phone.${phone}`)}`, t("web.phone.free", { name }), name)),
    others > 0 && row(t("web.phone.other_tables", { count: others }), t("web.phone.dismiss"), null),
  );
}

let borrowed = "[]";

// Asks for these phoneless players' own views, which then arrive in `page.state.looks`.
export function borrow(names) {
  const wanted = [...new Set(names)].filter((name) => page.phoneless.includes(name));
  if (!page.connected) borrowed = "[]";
  else if (JSON.stringify(wanted) !== borrowed) {
    borrowed = JSON.stringify(wanted);
    send("look", { names: wanted });
  }
}
