// The dreamer's phone. For a thumb that cannot see, the whole screen is one button.

import { announce } from "../../frame/announcer.js";
import { button } from "../../frame/controls.js";
import { el, icon } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { t } from "../../frame/wording.js";
import { nightClock } from "./pieces.js";

// In CSS pixels. Between a tap and a swipe nothing happens, since a mistake costs a card.
const LONGEST_TAP = 40;
const SHORTEST_SWIPE = 90;
// In milliseconds.
const ONE_GESTURE = 500;

// It covers the header too, unless something there needs a hand.
export function wholeScreen(...children) {
  const covers = !(page.panel || page.board.paused || page.connected === false);
  return el("div.dreaming", { class: covers && "whole-screen" }, children);
}

// A tap anywhere is the guess, and a swipe any way gives the word up.
export function dreamer(view) {
  const { scratch } = page;
  // A page's voice may be on a loudspeaker, so these are words that the host takes for no guess and no hint.
  const press = (name, buzz) => {
    if (!act(name)) return announce(t("web.lost"));
    navigator.vibrate?.(buzz);
    announce(t(`web.dream.pressed.${name}`));
  };
  const guess = () => press("guess", 40);
  const giveUp = ({ timeStamp }) => {
    if (!(timeStamp - scratch.gaveUpAt < ONE_GESTURE)) press("next_card", [60, 80, 60]);
    scratch.gaveUpAt = timeStamp;
  };
  const onPointerDown = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    scratch.from = event;
  };
  const onPointerUp = (event) => {
    const { from } = scratch;
    if (from?.pointerId !== event.pointerId) return;
    const moved = Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
    scratch.liftedAt = event.timeStamp;
    if (moved <= LONGEST_TAP) guess();
    else if (moved >= SHORTEST_SWIPE) giveUp(event);
  };
  const props = {
    type: "button",
    class: view.cued && "cued",
    "data-home": "",
    "aria-keyshortcuts": "Alt+Shift+G",
    onPointerDown,
    onPointerUp,
    // The keyboard's and the screen reader's way. A touch has been dealt with already.
    onClick: (event) => event.timeStamp - scratch.liftedAt < ONE_GESTURE || guess(),
    onContextMenu: (event) => event.preventDefault(),
  };
  return wholeScreen(
    el("h1.unseen", t("web.dream.you_dream")),
    el("button.guess", props, icon(view.cued ? "microphone" : "moon"), el("b", t("web.dream.my_guess"))),
    el("div.over-guess", nightClock(view), el("p", t(view.cued ? "web.dream.say_it" : "web.dream.swipe"))),
    button(t("web.dream.next_card"), giveUp, { kind: "small until-focused", keys: "N" }),
  );
}
