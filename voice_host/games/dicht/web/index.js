// Dicht dran. A `view` here is the conductor's DichtBoard, and `view.game` is the game's own view.

import { page } from "../../frame/page.js";
import { ending, offer } from "./ending.js";
import { facts } from "./facts.js";
import { setupFields } from "./fields.js";
import { phone } from "./phone.js";
import { table } from "./table.js";

const isOver = ({ game }) => page.board.finished || game.phase === "over";

export default {
  scene: (view) => (isOver(view) ? "over" : `cycle ${page.board.occasion.scene}${view.game.table ? "" : " ring"}`),
  sky: (view) => (isOver(view) ? "day" : "starry"),
  table: (view) => (isOver(view) ? offer : table)(view),
  phone: (view) => (isOver(view) ? offer : phone)(view),
  ending,
  facts,
  mayHear: (view, name) => [undefined, name].includes(page.scratch.holder),
  borrows: () => [page.scratch.confirmed && page.scratch.holder],
  setupFields,
};
