// The table screen: the ring, the number line, the seats and the last reveal.

import { el, unseen } from "../../frame/html.js";
import { layout } from "../../frame/layout.js";
import { page } from "../../frame/page.js";
import { invitation } from "../../frame/phones.js";
import { t } from "../../frame/wording.js";
import { cycleByCycle, scoresSoFar } from "./ending.js";
import { hand } from "./hand.js";
import { aim, cardName, coming, cycleTitle, face, freeSpace, numberLine, question, reveal } from "./pieces.js";
import { borrowed, seats } from "./seats.js";

const PLACES = 6;

function ring(game) {
  const { table } = game;
  const place = (card, index) => {
    const away = (index - table.target_place + PLACES) % PLACES;
    const kind = { 0: "target", 1: "neighbour", 5: "neighbour" }[away];
    return el(
      "li",
      { class: kind, style: placed(index) },
      face(game, card, { key: card }),
      unseen(cardName(game, card), away ? "" : `, ${t("dicht.target")}`),
    );
  };
  return el(
    "div.dd-ring",
    el(
      "h1",
      el("span.small", t("dicht.target")),
      " ",
      el("b", table.target),
      " ",
      el("span.small", freeSpace(table)),
    ),
    el("ol", { "aria-label": t("dicht.ring") }, table.ring.map(place)),
  );
}

function placed(index) {
  const angle = (2 * Math.PI * index) / PLACES;
  return { left: `${50 + 41 * Math.sin(angle)}%`, top: `${50 - 37 * Math.cos(angle)}%` };
}

// The ring while it is being read out: round, or as a row where there is no room for that.
function laying({ laid, game }) {
  const place = (card, index) =>
    el("li", { style: layout.roomy && placed(index) }, card ? [face(game, card), unseen(card)] : el("span.dd-face.empty"));
  return el(
    layout.roomy ? "div.dd-ring" : "div.dd-row",
    el("h1", el("span.small", t("dicht.read_ring"))),
    el("ol", { "aria-label": t("dicht.ring") }, laid.map(place)),
  );
}

// With room for two columns, `left` and `right` stand side by side. Otherwise `right` follows with the rest.
function arranged(left, right, ...rest) {
  return [
    el("div.now.dd-table", { class: layout.wide && "fills" }, el("div.dd-side", left), layout.wide && el("div.dd-side", right)),
    el("div.after", !layout.wide && right, rest),
  ];
}

export function table(view) {
  const { game } = view;
  if (!game.table) {
    const asking = el("section.card", el("h2", cycleTitle(game)), question(view));
    const scores = scoresSoFar(game);
    const [left, right] = layout.wide && !layout.roomy && scores ? [[laying(view), question(view)], scores] : [laying(view), [asking, scores]];
    return arranged(left, right, cycleByCycle(game));
  }
  const passing = game.cards === "dealt" && !game.hand;
  const mayOpen = (name) => passing && page.phoneless.includes(name) && !page.board.absent.includes(name);
  if (!mayOpen(page.scratch.holder)) page.scratch.holder = undefined;
  const inviting = passing && !game.table.turns.length && !game.scored.length && page.state.invitation.qr && page.phoneless.length > 0;
  const invite = inviting && el("section.card", el("h2", t("web.invite.title")), invitation());
  const line = numberLine(game.table, game.hand?.cards.map((held) => held.card));
  const own = game.hand && hand(view);
  const standing = page.scratch.holder ? borrowed(view) : seats(view, mayOpen);
  if (!layout.roomy) {
    return arranged([aim(game), layout.wide && [question(view), own]], [!layout.wide && [question(view), own], standing], line, coming(game), reveal(game), invite);
  }
  const lastTurn = !page.scratch.holder && reveal(game);
  return arranged([ring(game), line, own], [standing, lastTurn, !page.scratch.holder && invite, question(view)]);
}
