// Roles are looked at, and the blindfold goes on.

import { button, remaining } from "../../frame/controls.js";
import { earphoneSwitch } from "../../frame/earphone.js";
import { el, icon } from "../../frame/html.js";
import { act } from "../../frame/line.js";
import { page } from "../../frame/page.js";
import { invitation } from "../../frame/phones.js";
import { t } from "../../frame/wording.js";
import { nightScores } from "./diary.js";
import { nightTitle, roleCard } from "./pieces.js";

const LONG_TITLE = 26;

function heading({ game }) {
  const title = game.dreamer === page.name ? t("web.dream.you_dream") : t("web.dream.dreams", { name: game.dreamer });
  return el("h1", { class: title.length > LONG_TITLE && "long" }, el("span.eyebrow", nightTitle(game)), " ", title);
}

// One button for both, so that the focus stays where "wait" is needed.
function readyOrWait({ countdown }) {
  const counting = countdown !== null;
  const name = counting ? "wait" : "ready";
  return el(
    "div.row.centred",
    button(t(`web.dream.${name}`), () => act(name), { kind: "main grand", icon: counting ? "pause" : "moon", once: true }),
    counting && el("p.countdown", { role: "timer" }, t("web.dream.blindfold", { seconds: Math.ceil(remaining(countdown)) })),
  );
}

export function borrowedRoles(view) {
  const { game } = view;
  const names = page.phoneless.filter((name) => name !== game.dreamer);
  const card = (name) => roleCard(name, [icon("eye"), el("b", name), " ", el("small", t("web.dream.hold"))]);
  return names.length > 0 && !view.real_roles && el("div.role-cards", names.map(card));
}

export function tableDusk(view) {
  const { game } = view;
  const roles = borrowedRoles(view);
  const inviting = page.state.invitation.qr && page.phoneless.length > 0 && !game.diary.length;
  return el(
    "div.dusk",
    el(
      "div.lead",
      heading(view),
      el("p.quiet", t(roles ? "web.dream.look_here" : "web.dream.look_at_phones")),
      roles,
      readyOrWait(view),
    ),
    inviting && el("section.card", el("h2", t("web.invite.title")), invitation()),
    game.diary.length > 0 && el("section.card", el("h2", t("web.scores.title")), nightScores(game, -1)),
  );
}

export function phoneDusk(view) {
  const { game } = view;
  return el(
    "div.narrow.own-dusk",
    heading(view),
    game.dreamer === page.name
      ? el("div.card", el("p", t("aim.dreamer")), el("p", t("web.dream.gestures")))
      : [game.role && roleCard(page.name, [icon("eye"), t("web.dream.hold_yours")]), earphoneSwitch()],
    readyOrWait(view),
    game.diary.length > 0 && el("section.card", el("h2", t("web.scores.title")), nightScores(game, -1)),
  );
}
