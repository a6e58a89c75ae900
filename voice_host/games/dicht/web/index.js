// Dicht dran. A `view` here is the conductor's DichtBoard, and `view.game` is the game's own view.

import { page } from "../../frame/page.js";
import { ending } from "./ending.js";
import { facts } from "./facts.js";
import { setupFields } from "./fields.js";
import { phone } from "./phone.js";
import { table } from "./table.js";

const isOver = ({ game }) => page.board.finished || game.phase === "over";

export default {
  scene: (view) => (isOver(view) ? "over" : `cycle ${view.game.cycle}${view.game.table ? "" : " ring"}`),
  sky: (view) => (isOver(view) ? "day" : "starry"),
  table: (view) => (isOver(view) ? ending : table)(view),
  phone: (view) => (isOver(view) ? ending : phone)(view),
  facts,
  mayHear: (view, name) => [undefined, name].includes(page.scratch.holder),
  borrows: () => [page.scratch.holder],
  reseating: ({ game }) => game.phase !== "over" && !game.table?.turns.length && [3, 5],
  setupFields,
};
