// When I Dream. A `view` here is the conductor's DreamBoard, and `view.game` is the game's own view.

import { revealing } from "../../frame/controls.js";
import { listener } from "../../frame/earphone.js";
import { page } from "../../frame/page.js";
import { keepReviewOpen, review, story } from "./dawn.js";
import { ending } from "./diary.js";
import { phoneDusk, tableDusk } from "./dusk.js";
import { facts } from "./facts.js";
import { applyOwnTurn, preferenceFields, setupFields, tableFields } from "./fields.js";
import { phoneNight, sendHeldHint, tableNight } from "./night.js";

const SKIES = { seated: "dusk", dusk: "dusk", night: "starry", last_guess: "starry", story: "dawn", review: "dawn", over: "day" };

// The bell must not take the guess button from under the dreamer's finger.
const part = ({ game }) => ({ last_guess: "starry", seated: "dusk" })[game.phase] ?? game.phase;
const drawing = (scenes) => (view) => (page.board.finished ? ending : scenes[part(view)])(view);

export default {
  scene: (view) => `${part(view)} ${view.game.night}`,
  sky: ({ game }) => (page.board.finished ? "day" : SKIES[game.phase]),
  table: drawing({ dusk: tableDusk, night: tableNight, story, review }),
  phone: drawing({ dusk: phoneDusk, night: phoneNight, story, review }),
  facts,
  mayHear: ({ game }, name) => name !== game.dreamer || game.phase === "review",
  // Each player's own turn length is in their own view.
  borrows: () => (page.panel === "reading" ? page.phoneless : [listener(), revealing()]),
  reseating: ({ game }) => game.phase === "dusk" && [4, 10],
  setupFields,
  preferenceFields,
  tableFields,
  drawn(view) {
    applyOwnTurn();
    sendHeldHint(view);
    keepReviewOpen(view);
  },
};
