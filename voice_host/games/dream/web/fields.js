// The deck and the time limits: for the set-up, for the table in play, and for one player.

import { announce, complain } from "../../frame/announcer.js";
import { choices, durations, select } from "../../frame/controls.js";
import { el } from "../../frame/html.js";
import { act, post } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { prefer, preferences } from "../../frame/preferences.js";
import { keptBox, setTyped } from "../../frame/typing.js";
import { t } from "../../frame/wording.js";
import { borrowedRoles } from "./dusk.js";

// Up to ten times the rules' own.
const NIGHTS = [60, 90, 120, 180, 240, 360, 600, 1200];
const TURNS = [5, 8, 10, 15, 20, 30, 50];
const LARGEST_FILE = 4 << 20;

const length = (name, usual, present, set) => select(t(`web.dream.${name}`), present, durations(usual, present), set);

function difficulty(present, set) {
  const levels = ["easy", "medium", "hard"].map((level) => [level, t(`web.dream.difficulty.${level}`)]);
  return page.state.seats.some(({ computer }) => computer) && select(t("web.dream.difficulty"), present, levels, set);
}

async function upload(body, name) {
  const tooLarge = body.size > LARGEST_FILE;
  try {
    // Even then the last list must go, or the game would start with it.
    const answer = await (await post(`/words?name=${encodeURIComponent(name)}`, tooLarge ? "" : body)).json();
    if (tooLarge) return complain(t("web.dream.list_too_large"));
    if (answer.refused) return complain(t(`web.refused.${answer.refused}`, answer));
    page.trouble = "";
    announce(t("web.dream.list_read", { count: answer.words }));
  } catch {
    complain(t("web.lost"));
  }
}

function ownList() {
  const { words, list_trouble: trouble, list_remarks: remarks } = page.state.setup;
  const send = (body, name) => (page.scratch.sending = upload(body, name));
  const chosen = ({ target }) => {
    if (!target.files[0]) return;
    setTyped("word-list", "");
    send(target.files[0], target.files[0].name);
  };
  const typed = (text) => {
    page.scratch.listSent = true;
    send(new Blob([text]), t("web.dream.deck.own"));
  };
  const box = keptBox("word-list");
  // After a reload, the box may hold what was never sent.
  if (box.value.trim() && !page.scratch.listSent && document.activeElement.id !== box.id) typed(box.value);
  return [
    el("label.field", el("span", t("web.dream.list_typed")), el("textarea", { rows: 3, ...box, onChange: ({ target }) => typed(target.value) })),
    el("label.field", el("span", t("web.dream.list_file")), el("input", { type: "file", onChange: chosen })),
    el("p", trouble || (words > 0 && t("web.dream.list_read", { count: words }))),
    remarks.map((remark) => el("p.quiet", remark)),
  ];
}

export function setupFields(form, set) {
  const decks = ["full", "children", "own", "unseen"].map((deck) => [deck, t(`web.dream.deck.${deck}`)]);
  const nights = [[0, t("web.dream.everyone")], ...[1, 2, 3, 4, 5, 6].map((count) => [count, String(count)])];
  return [
    choices(t("web.dream.deck"), "deck", form.deck, decks, (deck) => set({ deck })),
    form.deck === "own" && ownList(),
    el(
      "div.row",
      length("night_seconds", NIGHTS, form.night_seconds, (night_seconds) => set({ night_seconds })),
      length("turn_seconds", TURNS, form.turn_seconds, (turn_seconds) => set({ turn_seconds })),
      select(t("web.dream.nights"), form.rounds, nights, (rounds) => set({ rounds })),
      difficulty(form.difficulty, (level) => set({ difficulty: level })),
    ),
  ];
}

export function tableFields() {
  const { view } = page;
  const field = (name, usual) => length(name, usual, view[name], (seconds) => act(name, { text: String(seconds) }));
  return [
    el("div.row", field("night_seconds", NIGHTS), field("turn_seconds", TURNS), difficulty(view.difficulty, (text) => act("difficulty", { text }))),
    view.game.phase === "night" && borrowedRoles(view),
  ];
}

export function preferenceFields() {
  const options = [[null, t("web.dream.as_the_table")], ...durations(TURNS, preferences.turn_seconds)];
  if (!page.isTable) return select(t("web.dream.own_turn"), preferences.turn_seconds, options, (turn_seconds) => prefer({ turn_seconds }));
  const turnOf = (seat) => {
    const present = page.state.looks[seat]?.turn_seconds ?? page.view.turn_seconds;
    const set = (seconds) => act("turn_seconds", { seat, text: String(seconds) });
    return select(t("web.dream.turn_of", { name: seat }), present, durations(TURNS, present), set);
  };
  return page.phoneless.map(turnOf);
}

let applied = {};

// A player's own turn length is asked for in each game, and again whenever it changes.
export function applyOwnTurn() {
  const seat = `${page.state.party} ${page.board.occasion.party} ${page.name}`;
  const seconds = preferences.turn_seconds;
  if (!page.name || !page.connected) return;
  // With no wish of its own, a phone leaves alone what the settings or the table screen gave its player.
  const wanted = seconds === null ? (applied.seconds ?? null) !== null : applied.seat !== seat || applied.seconds !== seconds;
  if (!wanted || act("turn_seconds", { text: String(seconds ?? "") })) applied = { seat, seconds };
}
