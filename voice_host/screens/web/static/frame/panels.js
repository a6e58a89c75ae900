// What opens under the header. None is a modal dialog, which would silence the live region.

import { announce, complain } from "./announcer.js";
import { button, choices, select, typedLine } from "./controls.js";
import { earphoneChoice, takeOffEarphone } from "./earphone.js";
import { el } from "./html.js";
import { act, send } from "./line.js";
import { page, redraw } from "./page.js";
import { invitation, phoneList } from "./phones.js";
import { prefer, preferences } from "./preferences.js";
import { seating } from "./seating.js";
import { unlock } from "./voice.js";
import { t } from "./wording.js";

const RATES = [0.75, 1, 1.25, 1.5, 2, 2.5, 3];
const SIZES = [100, 125, 150, 175, 200];
const QUESTIONS = ["scores", "time", "whose_turn", "rules", "help", "repeat", "hush"];
const TABLE_COMMANDS = ["undo", "slower", "faster", "quit"];

// The circle while it is being changed: each seat's name, and the name it had when the panel opened.
let circle = null;

export function togglePanel(name) {
  const closing = page.panel;
  page.panel = name === page.panel ? null : name;
  circle = null;
  redraw();
  setTimeout(() => document.getElementById(page.panel ? "panel-title" : `open-${closing}`)?.focus());
}

addEventListener("keydown", (event) => event.key === "Escape" && page.panel && togglePanel(null));

function reading() {
  const set = (key) => (value) => prefer({ [key]: value });
  const worded = (key, values) => values.map((value) => [value, t(`web.reading.${key}.${value}`)]);
  const trying = (key) => (value) => {
    set(key)(value);
    unlock();
    if (preferences.voice === "page") announce(t("web.reading.sample"));
  };
  const contrast = { type: "checkbox", checked: preferences.contrast, onChange: (e) => set("contrast")(e.target.checked) };
  return el(
    "div.columns",
    el(
      "div.stack",
      choices(t("web.reading.voice"), "voice", preferences.voice, worded("voice", ["reader", "page"]), trying("voice")),
      select(t("web.reading.rate"), preferences.rate, RATES.map((rate) => [rate, `${rate}×`]), trying("rate")),
      select(t("web.reading.verbosity"), preferences.verbosity, worded("verbosity", ["brief", "normal", "full"]), set("verbosity")),
    ),
    el(
      "div.stack",
      select(t("web.reading.size"), preferences.size, SIZES.map((size) => [size, `${size}%`]), set("size")),
      el("label.choice", el("input", contrast), el("span", t("web.reading.contrast"))),
      page.game?.preferenceFields?.(),
    ),
  );
}

function more() {
  const playing = page.board && !page.board.finished;
  const command = (name) => {
    const press = () => {
      act(name);
      if (name === "quit") togglePanel(null);
    };
    return button(t(`web.command.${name}`), press, { kind: "small", once: true });
  };
  const leave = () => {
    send("leave");
    takeOffEarphone();
    togglePanel(null);
  };
  const typed = (text) => act("say", { text });
  return el(
    "div.columns",
    el(
      "div.stack",
      playing && el("div.row", [...QUESTIONS, ...(page.isTable ? TABLE_COMMANDS : [])].map(command)),
      playing && page.isTable && typedLine("say", t("web.more.say"), t("web.send"), typed, { maxLength: 2000 }),
      playing && page.isTable && page.game.tableFields?.(),
      page.name && el("div.row", button(t("web.more.leave"), leave, { kind: "small" })),
    ),
    page.board &&
      el("div.stack", el("h3", t("web.more.said")), el("ol.said", page.board.captions.slice(-12).map((c) => el("li", c.text)))),
  );
}

function reseating() {
  const limits = page.game.reseating?.(page.view);
  if (!limits) return el("p.quiet", t("web.seating.later"));
  const [fewest, most] = limits;
  const present = page.state.seats.map(({ name }) => ({ name, was: name }));
  const seats = circle ?? present;
  const change = (names, [old, renamed] = []) => {
    const was = (name) => seats.find((seat) => seat.name === (name === renamed ? old : name))?.was;
    circle = names.map((name) => ({ name, was: was(name) }));
    redraw();
  };
  const apply = () => {
    const chosen = circle ?? present;
    if (chosen.length < fewest) return complain(t("web.setup.count", { fewest, most, count: chosen.length }));
    const renamed = chosen.filter(({ name, was }) => was && was !== name).map(({ name, was }) => [was, name]);
    if (circle) act("reseat", { players: chosen.map((seat) => seat.name), renamed });
    togglePanel(null);
  };
  return [
    seating(seats.map((seat) => seat.name), most, change),
    el("div.row", button(t("web.seating.apply"), apply, { kind: "main" })),
  ];
}

function players() {
  return el(
    "div.columns",
    el("div.stack", el("h3", t("web.setup.players")), reseating()),
    el(
      "div.stack",
      el("h3", t("web.setup.phones")),
      invitation(),
      el("div.row", button(t("web.invite.aloud"), () => act("phones"), { kind: "small" })),
      phoneList(),
    ),
  );
}

const PANELS = { reading, more, players, earphone: earphoneChoice };

// Those that this page has just now, with their icons.
export function panelsOffered() {
  const playing = page.board && !page.board.finished;
  return [
    playing && page.isTable && ["earphone", "earphone"],
    playing && page.isTable && ["players", "phone"],
    ["reading", "text"],
    (page.board || page.name) && ["more", "menu"],
  ].filter(Boolean);
}

export function panel() {
  if (!panelsOffered().some(([name]) => name === page.panel)) page.panel = null;
  return (
    page.panel &&
    el(
      "section.card.panel",
      { key: page.panel, "aria-labelledby": "panel-title" },
      el(
        "div.row.spread",
        el("h2", { id: "panel-title", tabIndex: -1 }, t(`web.panel.${page.panel}`)),
        button(t("web.close"), () => togglePanel(null), { kind: "small", icon: "cross" }),
      ),
      PANELS[page.panel](),
    )
  );
}
