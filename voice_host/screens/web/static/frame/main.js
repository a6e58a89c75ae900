// The frame that every game shares. A game adds style.css and index.js in its own web/ folder, whose default
// export holds these. Each reads `page` (page.js), draws with `el` (html.js) and sends with `act` (line.js).
//
//   scene(view)             a name for what is on show. When it changes, the scene is built anew,
//                           `page.scratch` is emptied, and the focus goes to the `home` button or the h1
//   sky(view)               "dusk", "starry", "dawn" or "day"
//   table(view)             the table screen's scene, with one h1 and one `.now` (layout.js)
//   phone(view)             the same for `page.name`'s phone
//   facts(view)             what to announce (announcer.js). `listener()` is whose earphone it is
//   mayHear(view, name)     whether the table screen's secrets may be spoken to this player (earphone.js)
//   setupFields(form, set)  its part of the set-up; `set({field: value})` changes the form
// and, if it has them:
//   borrows(view)           phoneless players whose own views the table screen needs, in `page.state.looks`
//   ending(view)            the parts of an `endingScene` (evening.js). Without it, the last scene stays up
//   preferenceFields()      a player's own settings
//   tableFields()           settings that the table may change in play
//   drawn(view)             called after each drawing, to send whatever follows from it

import { render } from "../vendor/preact.js";
import { announceFacts, complain } from "./announcer.js";
import { stayAwake } from "./awake.js";
import { button, conceal, firstQuestion } from "./controls.js";
import { endingScene, stoppedScene, whatNext } from "./evening.js";
import { el } from "./html.js";
import { askCode, awaitConsent, awaitParty, chooseSeat, hasLeft } from "./join.js";
import { fit, measure } from "./layout.js";
import { openLine } from "./line.js";
import { followNews } from "./news.js";
import { page, redraw } from "./page.js";
import { panel } from "./panels.js";
import { borrow } from "./phones.js";
import { applyPreferences, followSeat } from "./preferences.js";
import { setup } from "./setup.js";
import { sky } from "./sky.js";
import { banners, footer, frameFacts, header } from "./surround.js";
import { settle } from "./taps.js";
import { setTyped } from "./typing.js";
import { loadWording, t } from "./wording.js";

let latest = null;
let shownScene = null;
let wasAsking = false;
let shownTrouble = "";
// The party whose ending has been put away.
let dismissed = false;

// The last scores stay up, even with a new host at this address, until they are dismissed or a game begins.
function take(state) {
  const outdated = state.board?.finished && (state.setting_up || state.party === dismissed);
  latest = outdated ? { ...state, board: null } : state;
  if (state.party === dismissed) page.state = latest;
  else if (state.board || !page.board?.finished || (page.hosted && state.role !== "stranger" && !state.setting_up)) page.state = state;
  if (page.name) for (const box of ["code", "name"]) setTyped(box, "");
  followSeat();
  followNews();
  redraw();
}

function dismissEnding() {
  dismissed = page.state.party;
  page.state = latest;
  followSeat();
}

function chooseScene() {
  const { state, game, view } = page;
  if (page.playing && page.board.absent.includes(page.name)) return ["left", hasLeft];
  if (game) {
    const played = () => (page.isTable ? game.table(view) : game.phone(view));
    if (page.playing) return [`${page.board.game} ${game.scene(view)}`, played];
    return [`${page.board.game} ending`, () => (game.ending ? endingScene(game.ending(view)) : [played(), whatNext()])];
  }
  if (page.board) return ["stopped", stoppedScene];
  if (!latest) return ["connecting", () => el("div.narrow", el("h1", t("web.title")))];
  if (state.role === "stranger") return ["code", askCode];
  if (state.role === "visitor") return state.asking ? ["asking", awaitConsent] : ["seats", chooseSeat];
  return state.setup && state.setting_up ? ["setup", setup] : ["waiting", awaitParty];
}

function draw() {
  const { state, game, view } = page;
  const [scene, drawScene] = chooseScene();
  const changed = scene !== shownScene;
  shownScene = scene;
  if (changed) {
    page.scratch = {};
    page.trouble = "";
    page.asking = null;
    conceal();
  }
  const moved = changed || wasAsking !== Boolean(page.asking);
  wasAsking = Boolean(page.asking);
  const root = document.documentElement;
  root.lang = state.language;
  Object.assign(root.dataset, { role: state.role, scene, sky: game?.sky(view) ?? "dusk" });
  document.title = [page.name, game && t(`game.${page.board.game}`), t("web.title")].filter(Boolean).join(" – ");
  applyPreferences();
  measure();

  const focused = document.activeElement;
  const moveOn = latest && latest !== state && button(t("web.next_party"), dismissEnding, { kind: "main" });
  const main = el(
    "main",
    el("div.above", banners(), moveOn && el("div.row", moveOn), panel()),
    el("div.scene", { key: `${scene} ${wasAsking}` }, wasAsking ? firstQuestion() : drawScene()),
  );
  render([sky, header(), main, footer()], document.getElementById("page"));
  fit(scene);
  const banner = [...document.querySelectorAll(".banner p")].map((text) => text.textContent);
  settle(String([scene, page.board?.occasion.step, banner]));
  if (moved || (page.trouble && page.trouble !== shownTrouble)) scrollTo(0, 0);
  shownTrouble = page.trouble;
  // A blindfolded player cannot look for the home button, so it takes the focus from anywhere but an open panel.
  const called = focused === document.body || (!page.panel && document.querySelector("[data-home]"));
  if (!focused.isConnected || (moved && (called || wasAsking) && latest)) focusScene(moved);

  const { playing } = page;
  stayAwake(playing);
  if (page.isTable) borrow((playing && game.borrows?.(view)) || []);
  if (playing) game.drawn?.(view);
  announceFacts([...(game?.facts(view) ?? []), ...frameFacts()]);
}

// Only a new scene gets its home button: a key meant for a button that has just gone must not press another.
function focusScene(isNew) {
  const heading = document.querySelector("h1");
  heading.tabIndex = -1;
  ((isNew && document.querySelector("[data-home]")) || heading).focus({ preventScroll: true });
}

async function loadGame(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/games/${name}/style.css` });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);
  page.games[name] = (await import(`../games/${name}/index.js`)).default;
  await styled;
}

// Everything is loaded now, since the host may be gone by the time it is needed. A game that fails to
// load does not take the others with it.
await Promise.allSettled((await loadWording()).map(loadGame));
page.draw = draw;
openLine({
  state: take,
  // A tap that came a moment too late is not worth a complaint.
  refused: (why, detail) => why !== "not_now" && setTimeout(() => complain(t(`web.refused.${why}`, { detail }))),
});
redraw();
