// What opens under the header. None is a modal dialog, which would silence the live region.

import { askFirst, button } from "./controls.js";
import { earphoneChoice } from "./earphone.js";
import { el } from "./html.js";
import { notMySeat } from "./join.js";
import { layout } from "./layout.js";
import { act } from "./line.js";
import { page, redraw } from "./page.js";
import { forgetCircle, players } from "./players.js";
import { reading } from "./reading.js";
import { nextGame } from "./setup.js";
import { typedLine } from "./typing.js";
import { t } from "./wording.js";

const QUESTIONS = ["scores", "time", "whose_turn", "rules", "help", "repeat", "hush"];
const BETWEEN_GAMES = ["scores", "help", "repeat", "hush"];

export function togglePanel(name) {
  const closing = page.panel;
  page.panel = name === page.panel ? null : name;
  forgetCircle();
  redraw();
  scrollTo(0, 0);
  const opener = () => document.getElementById(`open-${closing}`) ?? document.getElementById("open-menu");
  setTimeout(() => (page.panel ? document.getElementById("panel-title") : page.asking ? null : opener())?.focus());
}

const close = () => togglePanel(null);

addEventListener("keydown", (event) => event.key === "Escape" && page.panel && close());

export function pauseButton(kind, pressed = () => {}) {
  const hold = page.board.paused ? "resume" : "pause";
  const press = () => {
    act(hold);
    pressed();
  };
  return button(t(`web.command.${hold}`), press, { kind, icon: page.board.paused ? "play" : "pause", key: "hold" });
}

export function opener([name, picture], kind) {
  const props = { kind, icon: picture, id: `open-${name}`, key: name, "aria-expanded": String(page.panel === name) };
  return button(t(`web.panel.${name}`), () => togglePanel(name), props);
}

function commands() {
  const { board, isTable, playing } = page;
  // What changes the game closes the menu, so that its effect is seen.
  const command = (name, closes = false, label = name) => {
    const press = () => {
      act(name);
      if (closes) close();
    };
    // The table's clock stands still while the host speaks.
    const off = name === "hush" && (board.clock_running || board.paused);
    return button(t(`web.command.${label}`), press, { kind: "small", key: name, off });
  };
  const dealAgain = () => {
    close();
    askFirst(t("web.deal.ask"), t("web.deal.again"), () => act("new_deal"));
  };
  return el(
    "div.row",
    (playing ? QUESTIONS : BETWEEN_GAMES).map((name) => command(name)),
    isTable && [
      playing && command("undo", true),
      board.may_deal_again && button(t("web.deal.again"), dealAgain, { kind: "small" }),
      command("slower"),
      command("faster"),
      !board.confirming_quit && command("quit", true, playing ? "quit" : "goodbye"),
    ],
  );
}

function ownSeat() {
  const { name, board } = page;
  const closing = (action) => () => {
    close();
    action();
  };
  const leave = () => askFirst(t("web.leave.ask"), t("web.leave.yes"), () => act("leave"));
  const mayLeave = page.hosted && !board.absent.includes(name);
  return el(
    "div.row",
    mayLeave && button(t("web.leave.game"), closing(leave), { kind: "small" }),
    button(t("web.leave.not_me", { name }), closing(notMySeat), { kind: "small" }),
  );
}

function menu() {
  const { board, hosted, isTable, playing } = page;
  const folded = panelsOffered().filter(([name]) => name !== "menu");
  const said = board?.captions.slice(-12).reverse() ?? [];
  return el(
    "div.columns",
    el(
      "div.stack",
      !layout.roomy && el("div.row", playing && pauseButton("", close), folded.map((each) => opener(each))),
      hosted && commands(),
      hosted && isTable && typedLine("say", t("web.more.say"), t("web.send"), (text) => act("say", { text }), { maxLength: 2000 }),
      playing && isTable && page.game.tableFields?.(),
      page.name && ownSeat(),
    ),
    said.length > 0 && el("div.stack", el("h3", t("web.more.said")), el("ol.said", said.map(({ text }) => el("li", text)))),
  );
}

const PANELS = { reading, menu, players: () => players(close), earphone: earphoneChoice, next: nextGame };

// Those that have a button in the header or the menu just now, with their icons.
export function panelsOffered() {
  return [
    page.playing && page.isTable && ["earphone", "earphone"],
    page.hosted && page.isTable && ["players", "phone"],
    ["reading", "text"],
    (page.board || page.name) && ["menu", "menu"],
  ].filter(Boolean);
}

export function panel() {
  const offered = page.panel === "next" ? page.board?.between_games && page.state.setup : panelsOffered().some(([name]) => name === page.panel);
  if (!offered) page.panel = null;
  return (
    page.panel &&
    el(
      "section.card.panel",
      { key: page.panel, "aria-labelledby": "panel-title" },
      el(
        "div.row.spread",
        el("h2", { id: "panel-title", tabIndex: -1 }, t(`web.panel.${page.panel}`)),
        button(t("web.close"), close, { kind: "small", icon: "cross" }),
      ),
      PANELS[page.panel](),
    )
  );
}
