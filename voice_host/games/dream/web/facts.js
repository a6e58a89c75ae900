// What a player must be told beyond what the room hears.

import { remaining } from "../../frame/controls.js";
import { listener } from "../../frame/earphone.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { pile, roleOf, roleText } from "./pieces.js";

// The scene in which the roles were last dealt. After a new deal, even the same role is news.
let dealtIn = "";

function roleFact(game, role) {
  if (game.phase === "dusk") dealtIn = page.board.occasion.scene;
  const text = { brief: `${t(`role.${role}`)}.`, normal: roleText(role) };
  return { key: "role", stamp: `${dealtIn} ${role}`, text, secret: true, urgent: true };
}

function cardFacts(game, role) {
  const { word, cards } = game;
  const tally = t("web.dream.tally", { yellow: pile(game, "yellow").length, blue: pile(game, "blue").length });
  const doubt = cards.at(-1).hints.filter((hint) => hint.verdict === "doubtful" && !hint.settled).pop();
  const normal = t("web.dream.new_word", { word });
  // Spelled, since a voice cannot tell a knight from a night.
  const full = page.state.language === "en" ? `${normal} ${[...word.toUpperCase()].join(" ")}.` : normal;
  return [
    { key: "word", stamp: `${cards.length} ${word}`, text: { brief: `${word}.`, normal, full }, secret: true, urgent: true },
    // The Sandman plays by the piles.
    pile(game, "yellow").length + pile(game, "blue").length > 0 &&
      { key: "piles", text: { [role === "sandman" ? "normal" : "full"]: tally }, secret: true },
    doubt && { key: "doubt", text: { full: t("web.dream.doubted", { hint: doubt.text }) }, secret: true, passing: true },
  ];
}

function turnFact({ turn }, me) {
  if (turn === me) return { key: "turn", text: t("web.dream.your_turn"), urgent: true };
  return { key: "turn", text: { full: t("web.dream.turn", { name: turn }) } };
}

export function facts(view) {
  const { game, seconds_left } = view;
  if (page.board.finished) return [];
  const me = page.name ?? listener();
  const role = me && roleOf(me);
  const dreams = me === game.dreamer;
  const atNight = game.phase === "night" || game.phase === "last_guess";
  const buttons = { guess: t(page.isTable ? "web.dream.guess" : "web.dream.my_guess"), next: t("web.dream.next_card") };
  return [
    role && (atNight || game.phase === "dusk") && roleFact(game, role),
    dreams && game.phase === "dusk" && {
      key: "role",
      stamp: game.night,
      text: { brief: t("web.dream.you_dream"), normal: `${t("web.dream.you_dream")} ${t("web.dream.how_to_guess", buttons)}` },
    },
    ...(atNight && game.word && !dreams ? cardFacts(game, role) : []),
    game.turn && !dreams && turnFact(game, me),
    seconds_left !== null && { key: "time", text: t("web.seconds_left", { seconds: Math.ceil(remaining(seconds_left)) }), asked: true },
    game.phase === "last_guess" && { key: "bell", text: t("web.dream.bell_rang"), urgent: true },
    page.scratch.lapsed && { key: "lapsed", text: page.scratch.lapsed, passing: true },
    view.question && { key: "question", text: view.question },
  ];
}
