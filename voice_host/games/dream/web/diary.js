// The scores night by night, and the dream diary.

import { button } from "../../frame/controls.js";
import { el, icon, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { page } from "../../frame/page.js";
import { winnersText } from "../../frame/news.js";
import { roundByRound, savePage, scoreTable } from "../../frame/scores.js";
import { called, signed, t } from "../../frame/wording.js";
import { asSaid, hintChip, placeTag, ROLE_ICONS } from "./pieces.js";

const roleIn = (night, name) => (name === night.dreamer ? "dreamer" : night.roles[name]);
// A player may be called "constructor".
const own = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);

function rounds(game) {
  return game.diary.map((night, index) => ({
    title: t("web.dream.night", { night: index + 1 }),
    cell(name) {
      const [points, penalties] = [own(night.points, name), own(night.penalties, name)];
      if (points === undefined) return null;
      const role = roleIn(night, name);
      return [
        role && [icon(ROLE_ICONS[role]), unseen(t(`role.${role}`))],
        ` ${points}`,
        penalties > 0 && el("small", ` ${signed(-penalties)}`),
      ];
    },
  }));
}

function roleKey() {
  const one = ([role, picture]) => el("span", icon(picture), " ", t(`role.${role}`));
  return el("p.key", { "aria-hidden": "true" }, Object.entries(ROLE_ICONS).map(one));
}

// From night `from` on; -1 is the last alone.
export function nightScores(game, from = 0, roomy = layout.roomy) {
  return [scoreTable(game.totals, rounds(game).slice(from), game.winners, roomy), roomy && roleKey()];
}

export const nightByNight = (game, from = 0) => roundByRound(game.totals, rounds(game).slice(from), roleKey());

function diaryNight(night, index) {
  const entry = (play) =>
    el(
      "li.entry",
      el("div.row.spread", el("h4", play.word), placeTag(play.place)),
      play.hints.length > 0 && el("ul.hints", play.hints.map(hintChip)),
      play.guess && el("p.quiet", t("web.dream.guessed", { guess: asSaid(play.guess) })),
    );
  const cast = Object.entries(night.roles).map(([name, role]) =>
    el("span", icon(ROLE_ICONS[role]), ` ${called(name)}: ${t(`role.${role}`)} `),
  );
  return el(
    "article.card.diary-night",
    el("h3", el("span.eyebrow", t("web.dream.night", { night: index + 1 })), " ", t("web.dream.dream_of", { name: night.dreamer })),
    el("p.key", cast),
    night.story && el("blockquote", night.story),
    night.recalled && el("p.quiet", icon("star"), " ", t("web.dream.recalled")),
    el("ul.entries", night.cards.map(entry)),
  );
}

function title({ winners }) {
  const today = new Date().toLocaleDateString(page.state.language, { dateStyle: "long" });
  const eyebrow = layout.tight ? t("game.dream") : `${t("game.dream")} · ${today}`;
  return el("h1", el("span.eyebrow", eyebrow), " ", winners.length ? winnersText(winners) : t("web.stopped"));
}

const diary = (game, save) => [el("div.row.spread", el("h2", t("web.dream.diary")), save), el("div.diary", game.diary.map(diaryNight))];

export function ending({ game }) {
  if (!game.diary.length) return { heading: title(game) };
  const kept = () => el("div.ending", title(game), el("section.card.final", el("h2.unseen", t("web.scores.title")), nightScores(game, 0, true)), diary(game));
  const save = button(t("web.dream.save"), () => savePage(t("web.dream.diary"), kept()), { icon: "save" });
  return { heading: title(game), totals: nightScores(game), rest: [nightByNight(game), diary(game, save)] };
}
