// The story, and the review in which the table may overrule the host.

import { button, select, typedLine } from "../../frame/controls.js";
import { secret, whyHidden } from "../../frame/earphone.js";
import { el, unseen } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { asSaid, hintChip, nightTitle, pile, piles, placeTag, ROLE_ICONS } from "./pieces.js";

// The host goes on by itself after eight quiet seconds. Someone who is reading the cards holds it for longer.
const READING = 45_000;
const REMIND_EVERY = 3000;

const heading = (game, title) => el("h1", el("span.eyebrow", nightTitle(game)), " ", title);
const hintGivers = (game) => game.players.filter((name) => name !== game.dreamer);

export function story({ game }) {
  const mine = game.dreamer === page.name;
  const title = mine ? t("web.dream.tell_yours") : t("web.dream.tells", { name: game.dreamer });
  const end = button(t("web.dream.the_end"), () => act("the_end"), { kind: mine ? "main guess" : "main grand" });
  if (mine) return el("div.dreaming", heading(game, title), end);
  const typed = (text) => act("say", { text });
  return el(
    "div.story",
    heading(game, title),
    secret("blockquote", game.story || t("web.dream.once_upon")),
    piles(game, { words: true }),
    whyHidden(),
    end,
    page.isTable && typedLine("story", t("web.dream.type_story"), t("web.send"), typed, { maxLength: 2000 }),
  );
}

const ruling = (label, name, fields, options) =>
  button(t(`web.dream.${label}`), () => act(name, fields), { once: true, ...options });

// Each answer names its card and hint, so a late tap cannot answer the next question.
function answers({ asked, game }) {
  const { matter, card, hint } = asked;
  const main = { kind: "main" };
  if (matter === "story") return [ruling("story_whole", "story_whole", {}, main), ruling("story_short", "story_short")];
  if (matter === "guess") return [ruling("right", "card_right", { about: [card] }, main), ruling("wrong", "card_wrong", { about: [card] })];
  const said = game.cards[card].hints[hint];
  const others = hintGivers(game).filter((name) => name !== said.player);
  return [
    button(t("web.dream.foul_by", { name: said.player }), () => act("rule_broken", { about: [card, hint] }), { once: true, ...main }),
    ruling("was_fine", "was_fine", { about: [card, hint] }),
    ruling("was_guess", "was_guess", { about: [card, hint] }),
    matter === "foul" &&
      others.map((name) => button(t("web.dream.was_player", { name }), () => act("was_player", { about: [card, hint], text: name }), { once: true })),
  ];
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
      ruling("was_guess", "was_guess", { about: [card, hint] }, { kind: "small" }),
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
  const role = (name) => button(t(`role.${name}`), () => act(name), { icon: ROLE_ICONS[name], once: true });
  return el(
    "div.review",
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
  const touched = () => (page.scratch.touchedAt = Date.now());
  const told = (name, recalled) => ruling(name, name, {}, { kind: "small", "aria-pressed": String(game.recalled === recalled) });
  return el(
    "div.review",
    { onPointerDown: touched, onKeyDown: touched, onClick: touched, onWheel: touched },
    heading(game, t("web.dream.dawn")),
    el(
      "div.card.question",
      { role: "group", "aria-labelledby": "question" },
      el("p", { id: "question" }, question || t("web.dream.thinking")),
      asked && el("div.row.centred", answers(view)),
      el(
        "div.row.centred",
        !asked && ruling("wait", "wait", {}, { key: "wait" }),
        ruling(asked ? "accept" : "go_on", "go_on", {}, { key: "go_on", kind: asked ? "small" : "main" }),
      ),
    ),
    el("ul.plays", game.cards.map((play, card) => reviewedCard(view, play, card))),
    pile(game, "yellow").length > 0 &&
      el(
        "div.card.told",
        game.story && el("blockquote", game.story),
        el("div.row.centred", told("story_whole", true), told("story_short", false)),
      ),
  );
}

export function keepReviewOpen({ game }) {
  const { scratch } = page;
  if (game.phase !== "review" || scratch.reminder) return;
  scratch.reminder = setInterval(() => {
    if (page.scratch !== scratch) clearInterval(scratch.reminder);
    else if (Date.now() - scratch.touchedAt < READING) act("looking");
  }, REMIND_EVERY);
}
