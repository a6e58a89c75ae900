// The panel in which a player says how they read and listen.

import { announce } from "./announcer.js";
import { choices, select } from "./controls.js";
import { el } from "./html.js";
import { page } from "./page.js";
import { prefer, preferences } from "./preferences.js";
import { browserVoices, chooseVoice, chosenVoice, unlock } from "./voice.js";
import { t } from "./wording.js";

const RATES = [0.75, 1, 1.25, 1.5, 2, 2.5, 3];
const SIZES = [100, 125, 150, 175, 200];

export function reading() {
  const set = (key) => (value) => prefer({ [key]: value });
  const worded = (key, values) => values.map((value) => [value, t(`web.reading.${key}.${value}`)]);
  const trying = (choose) => (value) => {
    choose(value);
    unlock();
    if (preferences.voice === "page") announce(t("web.reading.sample"));
  };
  const voices = preferences.voice === "page" ? browserVoices().map(({ name }) => [name, name]) : [];
  const contrast = { type: "checkbox", checked: preferences.contrast, onChange: (e) => set("contrast")(e.target.checked) };
  // Before a game, a player may choose for any of them.
  const games = page.playing ? [page.game] : page.isTable ? [] : Object.values(page.games);
  return el(
    "div.columns",
    el(
      "div.stack",
      select(t("web.reading.size"), preferences.size, SIZES.map((size) => [size, `${size}%`]), set("size")),
      el("label.choice", el("input", contrast), el("span", t("web.reading.contrast"))),
      games.map((game) => game.preferenceFields?.()),
    ),
    el(
      "div.stack",
      choices(t("web.reading.voice"), "voice", preferences.voice, worded("voice", ["reader", "page"]), trying(set("voice"))),
      voices.length > 0 && [
        select(t("web.reading.which"), chosenVoice()?.name ?? "", [["", t("web.reading.hosts")], ...voices], trying(chooseVoice)),
        chosenVoice() && el("p.quiet", t("web.reading.may_be_online")),
      ],
      select(t("web.reading.rate"), preferences.rate, RATES.map((rate) => [rate, `${rate}×`]), trying(set("rate"))),
      select(t("web.reading.verbosity"), preferences.verbosity, worded("verbosity", ["brief", "normal", "full"]), set("verbosity")),
    ),
  );
}
