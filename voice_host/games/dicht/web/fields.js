// Dicht dran's part of the set-up.

import { choices, select } from "../../frame/controls.js";
import { el } from "../../frame/html.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";

export function setupFields(form, set) {
  const options = (field, values) => values.map((value) => [value, t(`dicht.setup.${field}.${value}`)]);
  const menu = (field, all) => select(t(`dicht.setup.${field}`), form[field], all, (value) => set({ [field]: value }));
  const usual = page.state.setup.games.dicht.usual;
  const cycles = [...new Set([1, 2, 3, 4, usual.cycles])].map((count) => [count, String(count)]);
  const tables = ["house", "ask", ...(usual.chillies === "own" ? ["own"] : [])];
  return [
    choices(t("dicht.setup.cards"), "cards", form.cards, options("cards", ["dealt", "real"]), (cards) => set({ cards })),
    el(
      "div.row",
      menu("cycles", cycles),
      form.cards === "real" ? menu("chillies", options("chillies", tables)) : menu("computer", options("computer", ["easy", "strong"])),
      menu("discard", options("discard", [false, true])),
    ),
  ];
}
