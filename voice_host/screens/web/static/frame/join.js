// A phone's way to its seat.

import { button, typedLine } from "./controls.js";
import { el } from "./html.js";
import { enterCode, send } from "./line.js";
import { page } from "./page.js";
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
    el("p.quiet", t("web.join.where")),
    el("div.card", typedLine("code", t("web.invite.code"), t("web.join.enter"), submit, field)),
  );
}

export function chooseSeat() {
  const sit = (name) => send("sit", { name });
  const people = page.state.seats.filter((seat) => !seat.computer);
  const seat = ({ name, phone }) => {
    const label = [name, phone && el("small", ` ${t("web.join.taken")}`)];
    return el("li", { key: name }, button(label, () => sit(name), { kind: phone ? "wide" : "main wide" }));
  };
  return el(
    "div.narrow",
    el("h1", t("web.join.who")),
    people.length > 0 && el("ul.stack", people.map(seat)),
    page.state.setting_up &&
      el("div.card", typedLine("name", t("web.join.name"), t("web.join.enter"), sit, { maxLength: 60 })),
    button(t("web.join.as_table"), () => sit(null), { kind: "small" }),
  );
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
  return el(
    "div.narrow",
    el("h1", page.name ? t("web.join.welcome", { name: page.name }) : t("web.title")),
    el("p.quiet", t("web.join.soon")),
  );
}
