// The dreamer tells the dream.

import { button } from "../../frame/controls.js";
import { secret, whyHidden } from "../../frame/earphone.js";
import { el } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page, redraw } from "../../frame/page.js";
import { setTyped, typedIn, typedLine } from "../../frame/typing.js";
import { t } from "../../frame/wording.js";
import { wholeScreen } from "./dreamer.js";
import { heading, piles } from "./pieces.js";

// In milliseconds. The dreamer's thumb is still where the guess button was.
const STILL_GUESSING = 1500;

export const storyBox = (label) => typedLine("story", t(label), t("web.send"), (text) => act("tell", { text }), { maxLength: 2000 });

function sendTyped() {
  if (typedIn("story") && act("tell", { text: typedIn("story") })) setTyped("story", "");
}

// Someone else may end the story while it is being typed.
export function sendRestOfStory({ game }) {
  const { scratch } = page;
  if (game.phase !== "review" || !page.isTable || scratch.storySent || !page.connected) return;
  scratch.storySent = true;
  sendTyped();
  redraw();
}

function ownStory(game) {
  const { scratch } = page;
  scratch.waiting ??= setTimeout(() => {
    scratch.mayEnd = true;
    redraw();
  }, STILL_GUESSING);
  return wholeScreen(
    button(t("web.dream.the_end"), () => act("the_end"), { kind: "main guess", off: !scratch.mayEnd || page.board.paused, home: true }),
    el("div.over-guess.on-accent", heading(game, t("web.dream.tell_yours"))),
  );
}

export function story({ game, computer_dreams }) {
  if (game.dreamer === page.name) return ownStory(game);
  const end = () => {
    if (page.isTable) sendTyped();
    act("the_end");
  };
  const told = [secret("blockquote", game.story || t("web.dream.once_upon")), piles(game, { words: true }), whyHidden()];
  const box = page.isTable && !computer_dreams && storyBox("web.dream.type_story");
  return [
    el(
      "div.now.story",
      { class: layout.roomy && "fills" },
      heading(game, t("web.dream.tells", { name: game.dreamer })),
      layout.roomy && told,
      layout.wide && box,
      button(t("web.dream.the_end"), end, { kind: "main grand", off: page.board.paused }),
    ),
    !layout.roomy && el("div.after.story", told, !layout.wide && box),
  ];
}
