// How this player reads and listens. Kept on the device, and by the host under the player's name.

import { send } from "./line.js";
import { onDevice, page, redraw } from "./page.js";

const USUAL = { voice: "reader", rate: 1, verbosity: "normal", size: 100, contrast: false, turn_seconds: null };

export const preferences = { ...USUAL, ...onDevice.get("preferences") };

let owner = null;
let changedHere = false;

export function prefer(changes) {
  Object.assign(preferences, changes);
  onDevice.set("preferences", preferences);
  changedHere = !page.name;
  if (page.name) send("prefer", { preferences });
  redraw();
}

// On sitting down, a player gets what the host remembers of them, unless they have only just chosen.
export function followSeat() {
  if (page.name === owner) return;
  owner = page.name;
  if (!owner) return;
  const remembered = page.state.preferences;
  if (remembered && !changedHere) prefer(remembered);
  else if (Object.keys(USUAL).some((key) => preferences[key] !== USUAL[key])) prefer({});
}

export function applyPreferences() {
  const root = document.documentElement;
  root.style.setProperty("--size", preferences.size / 100);
  root.classList.toggle("contrast", preferences.contrast);
}
