// Roles are looked at, and the blindfold goes on.

import { button, conceal, remaining } from "../../frame/controls.js";
import { el, icon } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { invitation } from "../../frame/phones.js";
import { ownTotal } from "../../frame/scores.js";
import { t } from "../../frame/wording.js";
import { nightByNight, nightScores } from "./diary.js";
import { heading, roleCard } from "./pieces.js";

const title = (game) => heading(game, game.dreamer === page.name ? t("web.dream.you_dream") : t("web.dream.dreams", { name: game.dreamer }));
const scores = (game) => game.diary.length > 0 && el("section.card", el("h2", t("web.scores.title")), nightScores(game, -1));

// One button for both, so that the focus stays where "wait" is needed.
function readyOrWait({ countdown }) {
  const counting = countdown !== null;
  const name = counting ? "wait" : "ready";
  return el(
    "div.row.centred",
    button(t(`web.dream.${name}`), () => act(name), { kind: "main grand", icon: counting ? "pause" : "moon" }),
    counting && el("p.countdown", { role: "timer" }, t("web.dream.blindfold", { seconds: Math.ceil(remaining(countdown)) })),
  );
}

// For players with no phone. A name is picked first, so that a slip of the finger shows nothing.
export function borrowedRoles({ game, real_roles }) {
  const { scratch } = page;
  const names = real_roles ? [] : page.phoneless.filter((name) => name !== game.dreamer && !page.board.absent.includes(name));
  const hand = (name) => () => {
    const before = scratch.holder;
    conceal();
    Object.assign(scratch, { holder: name, shown: false });
    setTimeout(() => document.querySelector(name ? ".role-cards .reveal" : `#role-${names.indexOf(before)}`)?.focus());
  };
  const name = scratch.holder;
  if (!names.includes(name)) {
    const choice = (each, index) => button(each, hand(each), { icon: "eye", id: `role-${index}`, key: each });
    return names.length > 0 && el("div.role-cards", { role: "group", "aria-label": t("web.dream.whose_role") }, names.map(choice));
  }
  const mistake = () => {
    if (scratch.shown) act("seen", { players: [name] });
    hand(undefined)();
  };
  return el(
    "div.role-cards",
    roleCard(name, [icon("eye"), t("web.dream.hold_as", { name })], () => (scratch.shown = true)),
    el("div.row.centred", button(t("web.done"), hand(undefined), { kind: "small" }), button(t("web.leave.not_me", { name }), mistake, { kind: "small" })),
  );
}

export function tableDusk(view) {
  const { game } = view;
  const roles = borrowedRoles(view);
  const inviting = page.state.invitation.qr && page.phoneless.length > 0 && !game.diary.length;
  const invite = inviting && el("section.card", el("h2", t("web.invite.title")), invitation());
  const advice = view.real_roles ? "deal_cards" : roles ? "look_here" : view.computer_dreams ? "bot.look" : "look_at_phones";
  const lead = el("div.lead", title(game), !page.scratch.holder && el("p.quiet", t(`web.dream.${advice}`)), roles, readyOrWait(view));
  return [
    el("div.now.fills.dusk", lead, layout.roomy && invite, layout.wide && scores(game)),
    el("div.after", !layout.roomy && invite, !layout.wide && scores(game), nightByNight(game, -1)),
  ];
}

export function phoneDusk(view) {
  const { game } = view;
  const dreams = game.dreamer === page.name;
  return el(
    "div.own",
    el(
      "div.now.own-dusk",
      title(game),
      !dreams && game.role && roleCard(page.name, [icon("eye"), t("web.dream.hold_yours")]),
      readyOrWait(view),
      game.diary.length > 0 && ownTotal(game.totals[page.name]),
    ),
    dreams && el("div.card", el("p", t("aim.dreamer")), el("p", t("web.dream.gestures"))),
    scores(game),
    nightByNight(game, -1),
  );
}
