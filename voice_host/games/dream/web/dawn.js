// The review, in which the table may overrule the host.

import { button, select } from "../../frame/controls.js";
import { el, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { asSaid, heading, hintChip, pile, placeTag, ROLE_ICONS } from "./pieces.js";
import { storyBox } from "./story.js";

const hintGivers = (game) => game.players.filter((name) => name !== game.dreamer);
const choice = (label, name, fields, options) => button(label, () => act(name, fields), { off: page.board.paused, ...options });
const ruling = (label, ...rest) => choice(t(`web.dream.${label}`), ...rest);

// Each answer names its card and hint, so a late tap cannot answer the next question.
function answers({ asked, game }) {
  const { matter, card, hint } = asked;
  const main = { kind: "main" };
  if (matter === "story") return [ruling("story_whole", "story_whole", {}, main), ruling("story_short", "story_short")];
  if (matter === "guess") return [ruling("right", "card_right", { about: [card] }, main), ruling("wrong", "card_wrong", { about: [card] })];
  const said = game.cards[card].hints[hint];
  return [
    choice(t("web.dream.foul_by", { name: said.player }), "rule_broken", { about: [card, hint], players: [said.player] }, main),
    ruling("was_fine", "was_fine", { about: [card, hint] }),
  ];
}

function rarerAnswers({ asked, game }) {
  const { matter, card, hint } = asked;
  const said = (matter === "foul" || matter === "doubt") && game.cards[card].hints[hint];
  const small = { kind: "small" };
  const blame = (name) => choice(t("web.dream.was_player", { name }), "was_player", { about: [card, hint], text: name }, small);
  return el(
    "div.row.centred",
    said?.text && ruling("was_guess", "was_guess", { about: [card, hint] }, small),
    matter === "foul" && hintGivers(game).filter((name) => name !== said.player).map(blame),
    ruling("accept", "go_on", {}, small),
  );
}

function hintRulings(game, card) {
  const row = (said, hint) => {
    const foul = said.verdict === "foul";
    const toggle = foul ? "was_fine" : "rule_broken";
    const blame = (text) => act("was_player", { about: [card, hint], text });
    return el(
      "div.row",
      { role: "group", "aria-label": said.text || said.player },
      el("b", asSaid(said.text)),
      ruling(toggle, toggle, { about: [card, hint] }, { kind: "small" }),
      said.text && ruling("was_guess", "was_guess", { about: [card, hint] }, { kind: "small" }),
      foul && select(t("web.dream.whose"), said.player, hintGivers(game).map((name) => [name, name]), blame),
    );
  };
  const { word, hints } = game.cards[card];
  return el("details", el("summary", t("web.dream.change_hint"), unseen(`: ${word}`)), el("div.stack", hints.map(row)));
}

function reviewedCard({ game, asked }, play, card) {
  const verdict = (label, name, place) =>
    ruling(label, name, { about: [card] }, { kind: "small", "aria-pressed": String(play.place === place) });
  return el(
    "li.card.play",
    { class: `${play.place} ${asked?.card === card ? "asked" : ""}` },
    el("div.row.spread", el("h2", play.word), placeTag(play.place)),
    play.hints.length > 0 && el("ul.hints", play.hints.map(hintChip)),
    play.guess && el("p", t("web.dream.guessed", { guess: asSaid(play.guess) })),
    play.place !== "penalty" &&
      el("div.row", { role: "group", "aria-label": play.word }, verdict("right", "card_right", "yellow"), verdict("wrong", "card_wrong", "blue")),
    play.guess && ruling("was_hint", "was_hint", { about: [card] }, { kind: "small" }),
    play.hints.length > 0 && hintRulings(game, card),
  );
}

// With real role cards the host must first be told who was what. A phone answers for its own player.
function declaration(view) {
  const { question, game } = view;
  const role = (name) => choice(t(`role.${name}`), name, {}, { icon: ROLE_ICONS[name], "aria-pressed": page.name && String(game.role === name) });
  return el(
    "div.now.review",
    heading(game, t("web.dream.dawn")),
    el(
      "div.card.question",
      el("p", page.isTable || page.name === game.dreamer ? question : t("web.dream.declare")),
      page.name !== game.dreamer && el("div.row.centred", ["fairy", "boogeyman", "sandman"].map(role)),
    ),
  );
}

export function review(view) {
  if (view.declaring) return declaration(view);
  const { game, asked, question } = view;
  const told = (name, recalled) => ruling(name, name, {}, { kind: "small", "aria-pressed": String(game.recalled === recalled) });
  const closing = [!view.held && ruling("wait", "wait", {}, { key: "wait" }), ruling("go_on", "go_on", {}, { key: "go_on", kind: "main" })];
  return el(
    "div.review",
    { onPointerDown: holdScores, onFocusIn: holdScores, onWheel: holdScores },
    el(
      "div.now.review",
      heading(game, t("web.dream.dawn")),
      el(
        "div.card.question",
        { role: "group", "aria-labelledby": "question" },
        el("p", { id: "question" }, question || t("web.dream.thinking")),
        el("div.row.centred", asked ? answers(view) : closing),
        asked && layout.roomy && rarerAnswers(view),
      ),
    ),
    asked && !layout.roomy && rarerAnswers(view),
    el("ul.plays", game.cards.map((play, card) => reviewedCard(view, play, card))),
    pile(game, "yellow").length > 0 &&
      el(
        "div.card.told",
        game.story && el("blockquote", game.story),
        el("div.row.centred", told("story_whole", true), told("story_short", false)),
        page.isTable && storyBox("web.dream.add_to_story"),
      ),
  );
}

// The host would go on to the scores by itself, and nobody can tell when a screen reader has finished.
function holdScores() {
  const { scratch } = page;
  scratch.holding ||= act("reading");
}

export function followReview({ game, declaring }) {
  if (!page.connected) page.scratch.holding = false;
  else if (game.phase === "review" && !declaring && !document.hidden && document.activeElement.closest(".review")) holdScores();
}
