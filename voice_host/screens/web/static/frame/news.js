// What a phone is told about its own seat, and about a game that ended while it was away.

import { announce } from "./announcer.js";
import { inTab, page } from "./page.js";
import { t } from "./wording.js";

// The seat that this tab last had, and how many of the evening's results it has shown.
let last = inTab.get("seat") ?? {};

function remember(changes) {
  last = { ...last, ...changes };
  inTab.set("seat", last);
}

function tell(text) {
  page.news = text;
  announce(text);
}

// The player has given the seat up, and needs no telling.
export const forgetSeat = () => remember({ name: null });

export function winnersText(names) {
  return t(names.length > 1 ? "web.winners" : "web.winner", { names });
}

function fateOf(name, { role, seats }) {
  if (role === "stranger") return "gone";
  const seat = seats.find((each) => each.name === name);
  return !seat ? "removed" : seat.phone ? "moved" : "freed";
}

export function followNews() {
  const { state, name, board } = page;
  if (page.isTable) return;
  if (last.name && !name) tell(t(`web.seat.${fateOf(last.name, state)}`, last));
  else if (last.name && name !== last.name) tell(t("web.seat.renamed", { old: last.name, name }));
  else if (name && !last.name) page.news = "";
  if (last.name !== name) remember({ name });
  if (!board) return;
  const missed = last.party === state.party && board.evening.length > last.results && !board.between_games;
  if (missed) {
    const { game, scores, winners } = board.evening.at(-1);
    const own = Object.hasOwn(scores, name) ? t("web.own_total", { total: scores[name] }) : "";
    tell(`${t("web.missed", { game: t(`game.${game}`) })} ${winnersText(winners)} ${own}`);
  }
  if (last.party !== state.party || last.results !== board.evening.length) {
    remember({ party: state.party, results: board.evening.length });
  }
}
