// Boxes to type in. What is typed outlasts the scene, a lost line and a reload, until it has been sent.

import { el } from "./html.js";
import { act } from "./line.js";
import { inTab, page, redraw } from "./page.js";
import { t } from "./wording.js";

const STILL_TYPING = 1000;
// A box that has been left with something in it holds the host up no longer than this.
const WALKED_AWAY = 90_000;

const drafts = inTab.get("typed") ?? {};
let typedAt = 0;

export const typedIn = (id) => (drafts[id] ?? "").trim();

export function setTyped(id, text) {
  drafts[id] = text;
  inTab.set("typed", drafts);
}

// The attributes that make an input or a textarea such a box.
export function keptBox(id) {
  const onInput = ({ target }) => {
    const begun = !drafts[id];
    setTyped(id, target.value);
    typedAt = Date.now();
    if (begun) holdHost();
  };
  return { id, value: drafts[id] ?? "", onInput };
}

// One line to type and its button. `submit(text)` returns false to keep the text.
export function typedLine(id, label, buttonLabel, submit, attributes = {}) {
  const onSubmit = (event) => {
    event.preventDefault();
    page.trouble = page.connected ? "" : t("web.not_sent");
    if (!typedIn(id)) document.getElementById(id).focus();
    else if (page.connected && submit(typedIn(id)) !== false) setTyped(id, "");
    redraw();
  };
  return el(
    "form.typed",
    { onSubmit, key: id },
    el("label", { for: id }, label),
    el("input", { type: "text", autocomplete: "off", maxLength: 80, ...keptBox(id), ...attributes }),
    el("button", { type: "submit" }, el("span.label", buttonLabel)),
  );
}

function holdHost() {
  const { id, value } = document.activeElement;
  if (page.playing && value && id in drafts && Date.now() - typedAt < WALKED_AWAY) act("looking");
}

setInterval(holdHost, STILL_TYPING);
