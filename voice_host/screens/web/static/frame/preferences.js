// How this player reads and listens. Kept on the device, and by the host under the player's name.

import { send } from "./line.js";
import { onDevice, page, redraw } from "./page.js";

const USUAL = { voice: "reader", rate: 1, verbosity: "normal", size: 100, contrast: false, turn_seconds: null };

export const preferences = { ...USUAL, ...onDevice.get("preferences") };

let owner = null;
// The host has yet to confirm the last change. Until it has, this device's settings are the ones that count.
let unsent = onDevice.get("unsent") ?? false;

function keep(changes, notYetSent) {
  Object.assign(preferences, changes);
  unsent = notYetSent;
  onDevice.set("preferences", preferences);
  onDevice.set("unsent", unsent);
}

export function prefer(changes) {
  keep(changes, true);
  if (page.name) send("prefer", { preferences });
  redraw();
}

const same = (other) => Object.keys(USUAL).every((key) => preferences[key] === other[key]);

// With each new state. On sitting down, a player gets what the host remembers of them.
export function followSeat() {
  const satDown = page.name !== owner;
  owner = page.name;
  if (!owner) return;
  const remembered = page.state.preferences;
  if (remembered && (unsent ? same(remembered) : satDown)) keep(remembered, false);
  else if (unsent || (satDown && !same(USUAL))) send("prefer", { preferences });
}

export function applyPreferences() {
  const root = document.documentElement;
  root.style.setProperty("--size", preferences.size / 100);
  root.classList.toggle("contrast", preferences.contrast);
}
