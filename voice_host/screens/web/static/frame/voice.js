// The page's own voice: audio that the host renders, unless the player has chosen one of the browser's.
//
// A browser's list cannot be trusted to choose from. Android lists voices that are not installed and marks none
// as remote, and Safari calls every voice the default.

import { post } from "./line.js";
import { onDevice, page, redraw } from "./page.js";
import { preferences } from "./preferences.js";

// A WAV file of two silent samples.
const SILENCE = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA";

// A voice that has not begun by then is not installed.
const TO_BEGIN = 2000;

// One element throughout, because iOS unlocks each by itself. Unlike Web Audio, it ignores the silent switch.
const audio = new Audio();
let queue = [];
let speaking = null;
let unlocked = false;

// `blocked`: the browser wants a tap first. `missing`: the host has no voice.
export const voice = { blocked: false, missing: false };

// Each line is {text, key, urgent}. Urgent ones go ahead of the rest, and cut in on them.
export function speak(lines) {
  const all = [...queue, ...lines];
  queue = [...all.filter((line) => line.urgent), ...all.filter((line) => !line.urgent)];
  if (speaking && !speaking.line.urgent && queue[0]?.urgent) speaking.stop.abort();
  next();
}

// Drops the lines, spoken or waiting, that are no longer true.
export function hush(stale = () => true) {
  queue = queue.filter((line) => !stale(line));
  if (speaking && stale(speaking.line)) speaking.stop.abort();
}

async function next() {
  if (speaking || voice.blocked || !queue.length) return;
  const line = queue.shift();
  const stop = new AbortController();
  speaking = { line, stop };
  try {
    if (!(await byBrowser(line.text, stop.signal))) await byHost(line.text, stop.signal);
  } catch (error) {
    voice.blocked = error.name === "NotAllowedError";
    if (voice.blocked && !stop.signal.aborted) queue.unshift(line);
  }
  speaking = null;
  redraw();
  next();
}

// Android writes en_US. A voice that is known to be remote would send secrets to a server.
export function browserVoices() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  return all.filter((each) => each.localService && each.lang.toLowerCase().split(/[-_]/)[0] === page.state.language);
}

// By name. Voices belong to a device, so the host is not told.
export const chooseVoice = (name) => onDevice.set("voice", name);
export const chosenVoice = () => browserVoices().find(({ name }) => name === onDevice.get("voice"));

function byBrowser(text, signal) {
  const chosen = chosenVoice();
  if (!chosen) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: chosen, lang: chosen.lang.replaceAll("_", "-"), rate: preferences.rate });
  return new Promise((resolve, reject) => {
    // Some browsers never report the end.
    const giveUp = setTimeout(() => resolve(true), 3000 + (250 * text.length) / preferences.rate);
    const mute = setTimeout(() => {
      finish(false);
      speechSynthesis.cancel();
    }, TO_BEGIN);
    utterance.onstart = () => clearTimeout(mute);
    const finish = (spoken) => {
      clearTimeout(giveUp);
      clearTimeout(mute);
      resolve(spoken);
    };
    utterance.onend = () => finish(true);
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") reject(new DOMException(error, "NotAllowedError"));
      finish(error === "interrupted" || error === "canceled");
    };
    signal.onabort = () => {
      finish(true);
      speechSynthesis.cancel();
    };
    speechSynthesis.speak(utterance);
  });
}

async function byHost(text, signal) {
  const request = { text: text.slice(0, 600), language: page.state.language, rate: preferences.rate };
  const response = await post("/speech", JSON.stringify(request));
  voice.missing = response.status === 503;
  const sound = response.ok && (await response.blob());
  if (sound && !signal.aborted) await play(sound, signal);
}

function play(sound, signal) {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(sound);
  return new Promise((resolve, reject) => {
    audio.onended = audio.onerror = resolve;
    // A call or a pulled-out earphone pauses it for good.
    audio.onplaying = () => (audio.onpause = resolve);
    audio.onpause = null;
    signal.onabort = () => {
      audio.pause();
      resolve();
    };
    audio.play().catch(reject);
  });
}

// Phones play sound only after they have done so within a tap.
export function unlock() {
  if (preferences.voice !== "page" || (unlocked && !voice.blocked)) return;
  unlocked = true;
  voice.blocked = false;
  if (!speaking) {
    const silence = Uint8Array.from(atob(SILENCE), (char) => char.charCodeAt(0));
    play(new Blob([silence], { type: "audio/wav" }), new AbortController().signal).catch(() => {});
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }
  redraw();
  next();
}

addEventListener("click", unlock);
addEventListener("keydown", unlock);
// Asking starts the loading of the list.
window.speechSynthesis?.getVoices();
window.speechSynthesis?.addEventListener?.("voiceschanged", redraw);
