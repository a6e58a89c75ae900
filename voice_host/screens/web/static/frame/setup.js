// Setting up a game on the table screen: the first, or the next.

import { complain } from "./announcer.js";
import { button, choices, meter } from "./controls.js";
import { el } from "./html.js";
import { send } from "./line.js";
import { page, redraw } from "./page.js";
import { invitation } from "./phones.js";
import { seating, withTypedNames } from "./seating.js";
import { languageCodes, t } from "./wording.js";

const AWAIT_ECHO = 1500;
// Changes to a game's part of the form that may not have come back from the host yet.
let changed = null;
// The circle as it was last sent, so that a quick second change builds on the first.
let sent = null;

function names() {
  const shared = page.state.seats.map((seat) => seat.name);
  if (sent && (Date.now() > sent.at + AWAIT_ECHO || String(sent.names) === String(shared))) sent = null;
  return sent?.names ?? shared;
}

function reseat(players, renamed) {
  sent = { names: players, at: Date.now() };
  send("draft", { players, renamed: renamed ? [renamed] : [] });
  setTimeout(redraw, AWAIT_ECHO + 50);
  redraw();
}

export function microphoneText() {
  const check = page.state.setup.microphone;
  return check && t(`web.microphone.${check.state}`, check);
}

const card = (id, ...children) =>
  el("section.card", { class: id, "aria-labelledby": id }, el("h2", { id }, t(`web.setup.${id}`)), ...children);

function form() {
  const { game, games } = page.state.setup;
  return { ...games[game].form, ...(changed?.game === game && Date.now() < changed.at + AWAIT_ECHO && changed.form) };
}

function gameFields() {
  const { game, games } = page.state.setup;
  const set = (changes) => {
    changed = { game, form: { ...form(), ...changes }, at: Date.now() };
    send("draft", { game, form: changed.form });
  };
  const gameNames = Object.keys(games).map((name) => [name, t(`game.${name}`)]);
  return [
    choices(t("web.setup.which"), "game", game, gameNames, (name) => send("draft", { game: name })),
    page.games[game].setupFields(form(), set),
  ];
}

async function begin() {
  // Pressing the button may be what ended the typing of a word list.
  await page.scratch.sending;
  if (page.state.setup && !send("start", { form: form() })) complain(t("web.not_sent"));
}

export function nextGame() {
  return el("div.stack", gameFields(), el("div.row", button(t("web.setup.start_next"), begin, { kind: "main", icon: "play" })));
}

export function setup() {
  const { game, games } = page.state.setup;
  const [fewest, most] = games[game].seats;
  const players = names();
  const start = () => {
    const count = withTypedNames(names(), most, reseat)?.length;
    if (count >= fewest && count <= most) return begin();
    if (count !== undefined) complain(t("web.setup.count", { fewest, most, count }));
    document.getElementById("new-player").focus();
  };
  const languages = languageCodes().map((lang) => [lang, t("language", {}, lang), { lang }]);
  return el(
    "div.setup",
    el("h1", t("web.setup.title")),
    card(
      "game",
      choices(t("web.setup.language"), "language", page.state.language, languages, (language) =>
        send("draft", { language }),
      ),
      gameFields(),
    ),
    card("players", el("p.quiet", t("web.setup.order", { fewest, most })), seating(players, most, reseat)),
    el(
      "div.stack",
      card("phones", invitation(), el("p.quiet", t("web.setup.phones_optional"))),
      card(
        "microphone",
        el(
          "div.row",
          button(t("web.microphone.check"), () => send("check_microphone"), { icon: "microphone" }),
          meter(page.state.level),
        ),
        page.state.setup.microphone && el("p", microphoneText()),
      ),
    ),
    el("div.begin", button(t("web.setup.start"), start, { kind: "main grand", icon: "play" })),
  );
}
