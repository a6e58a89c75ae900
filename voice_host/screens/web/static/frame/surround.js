// What stands round every scene: the header, the banners and the host's last words.

import { repeat } from "./announcer.js";
import { button, meter } from "./controls.js";
import { listener, secret } from "./earphone.js";
import { el, icon, unseen } from "./html.js";
import { act } from "./line.js";
import { page } from "./page.js";
import { panelsOffered, togglePanel } from "./panels.js";
import { requests, requestText } from "./phones.js";
import { preferences } from "./preferences.js";
import { microphoneText } from "./setup.js";
import { unlock, voice } from "./voice.js";
import { t } from "./wording.js";

// A finished game needs no host, which has usually gone by then.
const cutOff = () => page.connected === false && !page.board?.finished;
const playing = () => page.board && !page.board.finished;

export function header() {
  const { board } = page;
  const opener = ([name, picture]) => {
    const label = name === "earphone" && listener() ? t("web.earphone.worn_by", { name: listener() }) : t(`web.panel.${name}`);
    const expanded = String(page.panel === name);
    return button(label, () => togglePanel(name), { kind: "tool", icon: picture, id: `open-${name}`, key: name, "aria-expanded": expanded });
  };
  const hold = board?.paused ? "resume" : "pause";
  return el(
    "header",
    el("p.brand", icon("moon"), el("span", page.name ?? (board ? t(`game.${board.game}`) : t("web.title")))),
    el(
      "div.tools",
      button(t("web.repeat"), repeat, { kind: "tool", icon: "repeat", keys: "R", key: "repeat" }),
      playing() &&
        button(t(`web.command.${hold}`), () => act(hold), { kind: "tool", icon: board.paused ? "play" : "pause", key: "hold", once: true }),
      panelsOffered().map(opener),
    ),
  );
}

export function banners() {
  const { board } = page;
  const banner = (key, text, ...rest) => el("div.banner", { key }, el("p", text), ...rest);
  const quitting = playing() && board.confirming_quit && page.isTable;
  const ownVoice = preferences.voice === "page";
  return [
    cutOff() && banner("lost", t("web.lost")),
    page.trouble && banner("trouble", page.trouble),
    ownVoice && voice.blocked && banner("blocked", t("web.voice.blocked"), button(t("web.voice.allow"), unlock)),
    ownVoice && voice.missing && banner("missing", t("web.voice.missing")),
    page.isTable && requests(),
    quitting &&
      banner(
        "quit",
        t("web.quit.ask"),
        button(t("web.quit.yes"), () => act("yes"), { kind: "main" }),
        button(t("web.quit.no"), () => act("no")),
      ),
    playing() && page.isTable && board.introducing && !board.paused &&
      banner(
        "introducing",
        board.introducing,
        board.intents.includes("yes") && button(t("web.voices.use"), () => act("yes"), { kind: "main", once: true }),
        button(t(board.intents.includes("yes") ? "web.voices.afresh" : "web.voices.skip"), () => act("no"), { once: true }),
      ),
    playing() && board.paused && !quitting &&
      banner("paused", t("web.paused"), button(t("web.carry_on"), () => act("resume"), { kind: "main" })),
    playing() && page.isTable && board.notices.map((notice) => el("p.notice", { key: notice }, notice)),
  ];
}

export function footer() {
  if (!playing()) return null;
  const { captions, heard, heard_by: name } = page.board;
  const { level } = page.state;
  return el(
    "footer",
    el("p.caption", unseen(t("web.host_said")), " ", captions.at(-1)?.text),
    page.isTable &&
      secret("p.heard", icon("microphone"), level !== null && meter(level), heard && el("span", t(name ? "web.heard_by" : "web.heard", { heard, name }))),
  );
}

let wasCutOff = false;

// The host itself says that it has paused, and who asks to join, once there is a host.
export function frameFacts() {
  const { state } = page;
  wasCutOff ||= cutOff();
  const setting = page.isTable && state.setup;
  return [
    wasCutOff && !page.board?.finished && { key: "line", text: t(cutOff() ? "web.lost" : "web.back"), passing: !cutOff() },
    ...(playing() && page.isTable ? page.board.notices : [])
      .filter((text) => !page.board.captions.some((caption) => caption.text === text))
      // A download's progress is not worth saying at every step.
      .map((text) => ({ key: `notice ${text.replace(/\d+/g, "")}`, stamp: "", text, passing: true })),
    ...(setting ? state.requests : []).map((request) => ({ key: `request ${request.number}`, text: requestText(request) })),
    setting && state.setup.microphone && { key: "microphone", stamp: state.setup.microphone.state, text: microphoneText() },
    ...(setting ? state.seats : [])
      .filter((seat) => seat.phone)
      .map(({ name }) => ({ key: `phone ${name}`, text: { normal: t("web.phone.joined", { name }) }, passing: true })),
    playing() && page.board.paused && { key: "paused", text: t("web.paused"), asked: true },
  ];
}
