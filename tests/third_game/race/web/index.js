import { button, choices } from "../../frame/controls.js";
import { el } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";

const scene = (view) =>
  el(
    "div.race",
    el("h1", t("race.count", view)),
    page.board.intents.map((name) => button(t(`terminal.key.${name}`), () => act(name))),
  );

export default {
  scene: () => "race",
  sky: () => "day",
  table: scene,
  phone: scene,
  facts: (view) => [{ key: "count", text: t("race.count", view) }],
  mayHear: () => true,
  setupFields: (form, set) => {
    const options = ["short", "long"].map((length) => [length, t(`terminal.ask.${length}`)]);
    return choices(t("terminal.ask.length"), "length", form.length, options, (length) => set({ length }));
  },
};
