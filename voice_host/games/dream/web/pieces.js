// What several scenes draw. Yellow is always a star and blue a drop, each with its name.

import { announceSecret } from "../../frame/announcer.js";
import { clock, reveal } from "../../frame/controls.js";
import { listener, secret } from "../../frame/earphone.js";
import { el, icon, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { called, t } from "../../frame/wording.js";

export const ROLE_ICONS = {
  dreamer: "moon",
  fairy: "M4 20l9-9M16 3l1.3 3.7L21 8l-3.7 1.3L16 13l-1.3-3.7L11 8l3.7-1.3zM7 4v3M5.5 5.5h3M19 16v3M17.5 17.5h3",
  boogeyman: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM8.5 9.5l2 1.5M15.5 9.5l-2 1.5",
  sandman: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9M10.5 18.5h3",
};
const PLACE_ICONS = { yellow: "star", blue: "drop", penalty: "flag", aside: "dash", unjudged: "query", showing: "eye" };

export const nightTitle = ({ night, nights }) => t("web.dream.night_of", { night, nights });
export const heading = (game, title) => el("h1", el("span.eyebrow", nightTitle(game)), " ", title);
export const pile = (game, place) => game.cards.filter((card) => card.place === place);
export const roleText = (role) => `${t("web.dream.your_role", { role: t(`role.${role}`) })} ${t(`aim.${role}`)}`;

// The viewer's own, or on the table screen one that has been borrowed.
export const roleOf = (name) => (page.isTable ? page.state.looks[name] : page.view)?.game.role;

export const placeTag = (place) =>
  el("span.tag", { class: place }, icon(PLACE_ICONS[place]), t(`web.dream.place.${place}`));

export function nightClock(view) {
  if (view.game.phase === "last_guess") return clock(0, 1);
  return view.seconds_left !== null && clock(view.seconds_left, view.night_seconds);
}

export function roleCard(name, back, shown = () => {}) {
  const face = () => {
    const role = roleOf(name);
    return role && [icon(ROLE_ICONS[role]), el("b", t(`role.${role}`)), el("small", t(`aim.${role}`))];
  };
  const opened = (byPointer) => {
    shown();
    if (page.view.game.phase === "dusk") act("looking");
    const own = name === listener();
    if (own ? roleOf(name) : !listener() && !byPointer) announceSecret(own && roleText(roleOf(name)));
  };
  return reveal(name, back, face, opened);
}

export function piles(game, { words = false } = {}) {
  const one = (place) => {
    const cards = pile(game, place);
    return el(
      "div.pile",
      { class: place },
      el("p", el("b", icon(PLACE_ICONS[place]), cards.length), " ", el(layout.tight && !words ? "span.unseen" : "span", t(`web.dream.place.${place}`))),
      words && el("p.words", cards.map((card) => card.word).join(" · ")),
    );
  };
  return secret("div.piles", one("yellow"), one("blue"));
}

export const asSaid = (text) => (text === "?" ? t("unclear") : text || "…");

export function hintChip(hint) {
  const flagged = hint.verdict !== "legal";
  return el(
    "li.hint",
    { class: hint.verdict },
    flagged && icon(hint.verdict === "foul" ? "flag" : "query"),
    // Table talk is nobody's, until it has cost somebody a penalty.
    (!hint.talk || hint.verdict === "foul") && el("small", called(hint.player)),
    " ",
    el("span", asSaid(hint.text)),
    flagged && unseen(` (${t(`verdict.${hint.verdict}`)})`),
  );
}

// As large as its card allows. A Hangul syllable is about two letters wide.
export function wordCard(word, ...more) {
  const width = (text) => [...text].reduce((sum, char) => sum + (char > "ᄀ" || /[mwMW]/.test(char) ? 1.75 : 1), 0);
  const letters = Math.max(...word.split(" ").map(width), width(word) / 2, 4);
  return el("div.word-card", secret("p.word", { key: word, style: { "--letters": Math.min(letters, 22), "--lines": word.includes(" ") ? 2 : 1 } }, word), ...more);
}
