// When I Dream. A `view` here is the conductor's DreamBoard, and `view.game` is the game's own view.

import { listener } from "../../frame/earphone.js";
import { page } from "../../frame/page.js";
import { followReview, review } from "./dawn.js";
import { ending } from "./diary.js";
import { dreamer } from "./dreamer.js";
import { phoneDusk, tableDusk } from "./dusk.js";
import { facts } from "./facts.js";
import { applyOwnTurn, preferenceFields, setupFields, tableFields } from "./fields.js";
import { hintGiver, tableNight } from "./night.js";
import { sendRestOfStory, story } from "./story.js";
import { followHint } from "./typed_hint.js";

const SKIES = { seated: "dusk", dusk: "dusk", night: "starry", last_guess: "starry", story: "dawn", review: "dawn", over: "day" };

// The bell must not take the guess button from under the dreamer's finger.
const part = ({ game }) => ({ last_guess: "night", seated: "dusk" })[game.phase] ?? game.phase;
const drawing = (scenes) => (view) => scenes[part(view)](view);
const phoneNight = (view) => (view.game.dreamer === page.name ? dreamer(view) : hintGiver(view));

export default {
  scene: (view) => `${part(view)} ${page.board.occasion.scene}`,
  sky: ({ game }) => (page.board.finished ? "day" : SKIES[game.phase]),
  table: drawing({ dusk: tableDusk, night: tableNight, story, review }),
  phone: drawing({ dusk: phoneDusk, night: phoneNight, story, review }),
  ending,
  facts,
  mayHear: ({ game }, name) => name !== game.dreamer || game.phase === "review",
  // Each player's own turn length is in their own view.
  borrows: () => (page.panel === "reading" ? page.phoneless : [listener(), page.scratch.holder]),
  setupFields,
  preferenceFields,
  tableFields,
  drawn(view) {
    applyOwnTurn();
    followHint(view);
    sendRestOfStory(view);
    followReview(view);
  },
};
