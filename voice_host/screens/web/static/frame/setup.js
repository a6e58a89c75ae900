// Setting up a party on the table screen.

import { complain } from "./announcer.js";
import { button, choices, meter } from "./controls.js";
import { el } from "./html.js";
import { send } from "./line.js";
import { page, redraw } from "./page.js";
import { invitation } from "./phones.js";
import { seating } from "./seating.js";
import { languageCodes, t } from "./wording.js";

const AWAIT_ECHO = 1500;
// Each game's part of the form, as far as it has been changed.
const forms = {};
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

export function setup() {
  const { game, games } = page.state.setup;
  const [fewest, most] = games[game].seats;
  const form = { ...games[game].form, ...forms[game] };
  const players = names();
  const start = async () => {
    // Pressing the button may be what ended the typing of a word list.
    await page.scratch.sending;
    if (players.length >= fewest && players.length <= most) return send("start", { form });
    complain(t("web.setup.count", { fewest, most, count: players.length }));
    document.getElementById("new-player").focus();
  };
  const languages = languageCodes().map((lang) => [lang, t("language", {}, lang), { lang }]);
  const gameNames = Object.keys(games).map((name) => [name, t(`game.${name}`)]);
  return el(
    "div.setup",
    el("h1", t("web.setup.title")),
    card(
      "game",
      choices(t("web.setup.language"), "language", page.state.language, languages, (language) =>
        send("draft", { language }),
      ),
      choices(t("web.setup.which"), "game", game, gameNames, (name) => send("draft", { game: name })),
      page.games[game].setupFields(form, (changes) => (forms[game] = { ...forms[game], ...changes })),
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
