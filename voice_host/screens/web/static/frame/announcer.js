// Says what is new, once, through the player's screen reader or the page's own voice: never both.
//
// Whoever has something to say lists *facts*, the things that are true just now:
//   key      names it, such as "word"
//   text     what to say, or {brief, normal, full} with a wording for each verbosity from which it is said
//   stamp    it is said again when this changes (default: the text). A fact that was absent is new again
//   secret   only through the earphone gate
//   urgent   the page's voice says it ahead of the host's lines
//   asked    said only by Repeat, like the time left
//   passing  left out by Repeat

import { earphoneLapsed, listener, secretsAudible } from "./earphone.js";
import { page, redraw } from "./page.js";
import { preferences } from "./preferences.js";
import { hush, speak } from "./voice.js";
import { t } from "./wording.js";

const VERBOSITIES = ["brief", "normal", "full"];
// Long enough for a screen reader to take a line, which it then queues for itself.
const LINGER = 5000;
const CLEARED_FOR = 120;

// It must exist before it is filled, so it stays outside what is redrawn.
const region = Object.assign(document.createElement("div"), { id: "announcer", className: "unseen" });
region.setAttribute("aria-live", "polite");
document.body.append(region);

let facts = [];
let said = new Map();
let heard = { party: null, caption: 0, prompted: false };
// How the page speaks, and who may hear secrets from it. Nothing meant for one channel goes out on another.
let channel = { voice: preferences.voice, ear: null };
// A page that saw the set-up has missed none of the party.
let sawSetup = false;

function wording({ text }, verbosity = preferences.verbosity) {
  if (typeof text === "string") return text;
  const reached = VERBOSITIES.slice(0, VERBOSITIES.indexOf(verbosity) + 1);
  return reached.map((level) => text[level]).filter(Boolean).pop();
}

function giveOut(lines) {
  if (!lines.length) return;
  if (preferences.voice === "page") return speak(lines);
  for (const { text } of lines) {
    const node = Object.assign(document.createElement("p"), { textContent: text });
    region.append(node);
    setTimeout(() => node.remove(), LINGER);
  }
}

// In answer to a press. The region is cleared first, or a screen reader would skip a repetition.
function answer(lines) {
  hush();
  region.replaceChildren();
  const { ear } = channel;
  setTimeout(() => (!ear || ear === channel.ear) && giveOut(lines), CLEARED_FOR);
}

export const announce = (text) => answer([{ text, urgent: true }]);

// For a secret that the player has asked for.
export const announceSecret = (text) => announce(secretsAudible() ? text : t("web.earphone.needed"));

export function complain(text) {
  page.trouble = text;
  announce(text);
  redraw();
}

export function repeat() {
  const standing = facts.filter((fact) => !fact.passing);
  const open = standing.filter((fact) => !fact.secret || secretsAudible());
  const texts = open.map((fact) => wording(fact) ?? wording(fact, "full"));
  if (open.length < standing.length && !listener()) texts.push(t("web.earphone.needed"));
  if (!texts.some(Boolean)) texts.push(page.board?.captions.at(-1)?.text ?? document.querySelector("h1").textContent);
  answer(texts.filter(Boolean).map((text) => ({ text, urgent: true })));
}

// The host's lines that the room did not hear. Those from before this page came are old news.
function unspokenLines() {
  if (!page.board) return [];
  const { captions } = page.board;
  const last = captions.at(-1)?.number ?? 0;
  if (heard.party !== page.state.party) {
    heard = { party: page.state.party, caption: sawSetup ? 0 : last, prompted: false };
  }
  const fresh = captions.filter((caption) => caption.number > heard.caption && !caption.aloud);
  heard.caption = last;
  // An open question is a fact too.
  return fresh.filter(({ text }) => !facts.some((fact) => !fact.asked && fact.text === text)).map(({ text }) => ({ text }));
}

export function announceFacts(present) {
  facts = present.filter(Boolean);
  const audible = Boolean(page.board) && secretsAudible();
  const now = { voice: preferences.voice, ear: audible ? listener() : null };
  if (now.voice !== channel.voice || (channel.ear && now.ear !== channel.ear)) {
    hush();
    region.replaceChildren();
  }
  channel = now;

  const open = facts.filter((fact) => !fact.asked && (audible || !fact.secret));
  const stamps = new Map(open.map((fact) => [fact.key, fact.stamp ?? wording(fact, "full")]));
  const fresh = open.filter(({ key }) => said.get(key) !== stamps.get(key));
  hush((line) => line.key && said.get(line.key) !== stamps.get(line.key));
  said = stamps;

  const lines = fresh.map((fact) => ({ key: fact.key, text: wording(fact), urgent: fact.urgent }));
  const fromHost = unspokenLines();
  sawSetup = !page.board && (sawSetup || page.state.setting_up);
  if (earphoneLapsed()) {
    heard.prompted = true;
    lines.unshift({ text: (page.news = t("web.earphone.lapsed")), urgent: true });
  }
  if (!heard.prompted && facts.some((fact) => fact.secret) && !listener()) {
    heard.prompted = true;
    lines.push({ text: t("web.earphone.needed") });
  }
  const worded = lines.filter((line) => line.text);
  giveOut([...worded.filter((line) => line.urgent), ...fromHost, ...worded.filter((line) => !line.urgent)]);
}
