// The circle of players as a list to edit: for the set-up, and between rounds.

import { announce, complain } from "./announcer.js";
import { button } from "./controls.js";
import { el, icon, unseen } from "./html.js";
import { page } from "./page.js";
import { setTyped, typedIn, typedLine } from "./typing.js";
import { called, t } from "./wording.js";

const LONGEST_NAME = 60;
// The name that is being retyped, which a redraw must not overwrite.
let retyping = null;

const tidy = (name) => name.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").trim();
const focusSoon = (id) => setTimeout(() => document.getElementById(id)?.focus());

export function phoneMark(name) {
  const phone = page.state.seats.find((seat) => seat.name === name)?.phone;
  return phone && el("span.phone-mark", { class: phone }, icon("phone"), unseen(t(`web.phone.${phone}`)));
}

function usable(name, among, most) {
  const clash = among.some((other) => other.toLowerCase() === name.toLowerCase());
  if (clash) complain(t("web.seating.twice", { name }));
  else if (name.length > LONGEST_NAME) complain(t("web.seating.too_long", { most: LONGEST_NAME }));
  else if (among.length >= most) complain(t("web.refused.full"));
  else return true;
  return false;
}

function widened(names, typed, most) {
  const all = [...names];
  for (const name of typed.split(/[,，、]/).map(tidy).filter(Boolean)) {
    if (!usable(name, all, most)) return null;
    all.push(name);
  }
  return all;
}

// The circle with any names that were typed but not yet added, or null after a complaint.
export function withTypedNames(names, most, change) {
  const all = widened(names, typedIn("new-player"), most);
  if (all && all.length > names.length) {
    setTyped("new-player", "");
    change(all);
  }
  return all;
}

// `change(names, renamed)` gets the new circle, and [old, new] if the change was a renaming.
export function seating(names, most, change) {
  const add = (typed) => {
    const all = widened(names, typed, most);
    if (!all) return false;
    change(all);
    announce(t("web.seating.added", { names: all.slice(names.length), count: all.length }));
  };
  const addComputer = () => {
    let number = 1;
    const name = () => (number > 1 ? `bot${number}` : "bot");
    while (names.includes(name())) number += 1;
    add(name());
  };
  const row = (name, index) => {
    const others = names.filter((other) => other !== name);
    const rename = (event) => {
      const typed = tidy(event.target.value);
      retyping = null;
      if (typed && typed !== called(name) && usable(typed, others, Infinity)) {
        change(names.map((other) => (other === name ? typed : other)), [name, typed]);
      } else event.target.value = called(name);
    };
    const move = (way, to) => {
      const press = () => {
        change([...others.slice(0, to), name, ...others.slice(to)]);
        announce(t("web.seating.moved", { name, seat: to + 1 }));
        focusSoon(`${way}-${to}`);
      };
      const off = to < 0 || to >= names.length;
      return button(t(`web.seating.${way}`, { name }), press, { kind: "bare", icon: way, off, id: `${way}-${index}` });
    };
    const remove = () => {
      change(others);
      announce(t("web.seating.removed", { name }));
      focusSoon("new-player");
    };
    return el(
      "li",
      el("input", {
        type: "text",
        "aria-label": t("web.seating.name", { seat: index + 1 }),
        autocomplete: "off",
        maxLength: LONGEST_NAME,
        value: retyping?.name === name ? retyping.text : called(name),
        onInput: (event) => (retyping = { name, text: event.target.value }),
        onChange: rename,
      }),
      el(
        "span.moves",
        phoneMark(name),
        move("up", index - 1),
        move("down", index + 1),
        button(t("web.seating.remove", { name }), remove, { kind: "bare", icon: "cross" }),
      ),
    );
  };
  return el(
    "div.stack",
    names.length > 0 && el("ol.seating", names.map(row)),
    typedLine("new-player", t("web.seating.new"), t("web.seating.add"), add, { maxLength: 400 }),
    el("div.row", button(t("web.seating.computer"), addComputer, { kind: "small", icon: "plus" })),
  );
}
