// The earphone gate. Until it is open, no secret is spoken, and none is there for a screen reader to find.

import { el, icon, unseen } from "./html.js";
import { layout } from "./layout.js";
import { inTab, page, redraw } from "./page.js";
import { t } from "./wording.js";

// It holds for one evening in one tab, so it outlasts a reload but is never assumed another day.
let worn = inTab.get("earphone");

function wear(name) {
  worn = name && { party: page.state.party, role: page.state.role, name };
  inTab.set("earphone", worn);
  redraw();
}

export const takeOffEarphone = () => wear(null);

// Whose ear this page speaks into, if anyone's.
export function listener() {
  if (!worn || worn.party !== page.state.party || worn.role !== page.state.role) return null;
  return page.name ?? (page.state.seats.some((seat) => seat.name === worn.name) ? worn.name : null);
}

// Whether a confirmation has just stopped holding, as when the host was started again. It says so once.
export function earphoneLapsed() {
  const lapsed = Boolean(worn && page.board) && !listener();
  if (lapsed) wear(null);
  return lapsed;
}

// A phone is sent only what its player may know. The table screen holds more than its wearer may.
export function secretsAudible() {
  const name = listener();
  return Boolean(name) && (!page.isTable || !page.playing || page.game.mayHear(page.view, name));
}

// Like `el`, for whatever only the eyes may have while the gate is shut. Nothing in it may take the focus.
export function secret(spec, ...rest) {
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  return el(spec, { ...props, "aria-hidden": secretsAudible() ? undefined : "true" }, ...rest);
}

// Tells a screen reader why something is missing.
export function whyHidden() {
  return !secretsAudible() && unseen(t(listener() ? "web.earphone.not_yours" : "web.earphone.needed"));
}

// The first control on a phone.
export function earphoneSwitch() {
  const on = Boolean(listener());
  const onClick = () => wear(on ? null : page.name);
  const props = { type: "button", "aria-pressed": String(on), "aria-label": t("web.earphone.wearing"), onClick, key: "earphone" };
  return el("button.tool.switch", props, icon(on ? "tick" : "earphone"), !layout.tight && el("span.label", t("web.panel.earphone")));
}

// For the table screen, which must know who listens, since a secret may be kept from them.
export function earphoneChoice() {
  const choice = (name, label) => {
    const props = { type: "button", "aria-pressed": String(listener() === name), onClick: () => wear(name) };
    return el("button.switch", props, listener() === name && icon("tick"), el("span.label", label));
  };
  const people = page.state.seats.filter((seat) => !seat.computer);
  return [
    el("p", t("web.earphone.why")),
    el(
      "div.row",
      choice(null, t("web.earphone.nobody")),
      people.map(({ name }) => choice(name, t("web.earphone.worn_by", { name }))),
    ),
  ];
}
