// What stands round every scene: the header, the banners and the host's last words.

import { repeat } from "./announcer.js";
import { button, meter } from "./controls.js";
import { earphoneSwitch, listener, secret } from "./earphone.js";
import { el, icon, unseen } from "./html.js";
import { layout } from "./layout.js";
import { act } from "./line.js";
import { page } from "./page.js";
import { opener, panelsOffered, pauseButton } from "./panels.js";
import { requests, requestText } from "./phones.js";
import { preferences } from "./preferences.js";
import { microphoneText } from "./setup.js";
import { unlock, voice } from "./voice.js";
import { t } from "./wording.js";

// After the last game, the host has usually gone.
const cutOff = () => page.connected === false && (!page.board || page.hosted);

// Unless there is room for everything, the tools fold into the menu.
export function header() {
  const { board, name } = page;
  const offered = panelsOffered();
  const title = name ?? (board?.game ? t(`game.${board.game}`) : t("web.title"));
  return el(
    "header",
    el("p.brand", icon("moon"), el("span.cut", title)),
    layout.wide && standing(),
    el(
      "div.tools",
      name && earphoneSwitch(),
      button(t("web.repeat"), repeat, { kind: "tool", icon: "repeat", keys: "R", key: "repeat" }),
      layout.roomy && page.playing && pauseButton("tool"),
      (layout.roomy ? offered : offered.slice(-1)).map((each) => opener(each, "tool")),
    ),
  );
}

function droppedOut() {
  if (!(page.isTable && page.hosted)) return [];
  const { absent, left } = page.board;
  const gone = [...absent, ...Object.keys(left)].filter((name) => page.playing || !page.board.players.includes(name));
  const away = page.state.seats.filter(({ name, phone }) => phone === "away" && !gone.includes(name)).map(({ name }) => name);
  return [away.length > 0 && t("web.dropped.away", { names: away }), gone.length > 0 && t("web.dropped.left", { names: gone })].filter(Boolean);
}

function standing() {
  const worn = page.isTable && page.playing && listener();
  const lines = [...droppedOut(), ...(worn ? [t("web.earphone.worn_by", { name: worn })] : [])];
  return lines.length > 0 && el("p.standing", lines.join(" · "));
}

const answer = (label, name, kind) => button(t(label), () => act(name), { kind, key: label });

// The one thing that the host wants to know from the table screen, with its answers.
function question() {
  const { board } = page;
  if (!(page.isTable && page.hosted)) return null;
  if (board.confirming_quit && board.between_games) {
    return [t("web.quit.ask_evening"), answer("web.yes", "yes", "main"), answer("web.no", "no")];
  }
  if (board.confirming_quit) {
    const another = board.stays && answer("web.quit.another", "other_game");
    return [t("web.quit.ask"), answer("web.quit.yes", "yes", "main"), another, answer("web.quit.no", "no")];
  }
  if (board.seen) {
    return [t("web.deal.seen", { name: board.seen }), answer("web.deal.again", "new_deal", "main"), answer("web.deal.keep", "keep_deal")];
  }
  if (board.introducing && !board.paused) {
    const known = board.intents.includes("yes");
    return [board.introducing, known && answer("web.voices.use", "yes", "main"), answer(known ? "web.voices.afresh" : "web.voices.skip", "no")];
  }
  return board.question ? [board.question, answer("web.yes", "yes", "main"), answer("web.no", "no")] : null;
}

export function banners() {
  const { board } = page;
  const banner = (key, text, ...rest) => el("div.banner", { key }, el("p", text), ...rest);
  const closable = (field) =>
    page[field] && banner(field, page[field], button(t("web.close"), () => (page[field] = ""), { kind: "bare", icon: "cross" }));
  const ownVoice = preferences.voice === "page";
  const asked = question();
  return [
    cutOff() && banner("lost", t("web.lost")),
    closable("trouble"),
    closable("news"),
    ownVoice && voice.blocked && banner("blocked", t("web.voice.blocked"), button(t("web.voice.allow"), unlock)),
    page.isTable && requests(),
    asked && banner("question", ...asked),
    page.playing && board.paused && !(asked && board.confirming_quit) && banner("paused", t("web.paused"), answer("web.carry_on", "resume", "main")),
  ];
}

export function footer() {
  const mute = preferences.voice === "page" && voice.missing && el("p.notice", t("web.voice.missing"));
  if (!page.hosted) return mute && el("footer", mute);
  const { captions, heard, heard_by: name, notices } = page.board;
  const { level } = page.state;
  const overheard = [icon("microphone"), level !== null && meter(level), heard && el("span.cut", t(name ? "web.heard_by" : "web.heard", { heard, name }))];
  return el(
    "footer",
    el("p.caption", unseen(t("web.host_said")), " ", captions.at(-1)?.text),
    page.isTable && secret("p.heard", overheard),
    !layout.wide && standing(),
    mute,
    page.isTable && notices.map((notice) => el("p.notice", { key: notice }, notice)),
  );
}

let wasCutOff = false;

// The host itself says that it has paused, and who asks to join, once there is a host.
export function frameFacts() {
  const { state, board, hosted } = page;
  wasCutOff ||= cutOff();
  const setting = page.isTable && state.setting_up;
  const asked = question()?.[0] ?? (hosted && board.question);
  return [
    wasCutOff && (!board || hosted) && { key: "line", text: t(cutOff() ? "web.lost" : "web.back"), passing: !cutOff() },
    ...(hosted && page.isTable ? board.notices : [])
      .filter((text) => !board.captions.some((caption) => caption.text === text))
      // A download's progress is not worth saying at every step.
      .map((text) => ({ key: `notice ${text.replace(/\d+/g, "")}`, stamp: "", text, passing: true })),
    ...droppedOut().map((text) => ({ key: text, text: { normal: text } })),
    ...(setting ? state.requests : []).map((request) => ({ key: `request ${request.number}`, text: requestText(request) })),
    setting && state.setup.microphone && { key: "microphone", stamp: state.setup.microphone.state, text: microphoneText() },
    ...(setting ? state.seats : [])
      .filter((seat) => seat.phone)
      .map(({ name }) => ({ key: `phone ${name}`, text: { normal: t("web.phone.joined", { name }) }, passing: true })),
    asked && { key: "open question", text: asked },
    page.playing && board.paused && { key: "paused", text: t("web.paused"), asked: true },
  ];
}
