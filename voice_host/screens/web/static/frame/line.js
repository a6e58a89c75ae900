// The connection to the host. It mends itself, and the token brings a phone back to its seat.

import { onDevice, page, redraw } from "./page.js";

// The server sends something every three seconds.
const DEAD_AFTER = 8000;
const DEAD_AFTER_WAKING = 4000;
const LONGEST_RETRY = 2000;

let socket = null;
let state = null;
let heardAt = 0;
let retry = 0;
let retrying = null;
let code = "";
let listener = null;

// At "/", the server grants the table screen only to its own machine, or to a table token.
const wantsTable = () => location.pathname === "/";
const tokenKey = () => (wantsTable() && onDevice.get("table") ? "table" : "seat");
const token = () => onDevice.get(tokenKey()) ?? "";

// `on.state(state)` after each change, and `on.refused(why, detail)`.
export function openLine(on) {
  listener = on;
  takeCodeFromAddress();
  connect();
  addEventListener("hashchange", () => takeCodeFromAddress() && hello());
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - heardAt > DEAD_AFTER_WAKING) connect();
  });
  setInterval(() => Date.now() - heardAt > DEAD_AFTER && lost(), 1000);
}

// Returns false while the line is down. Nothing is queued: a late "pass" would be about another turn.
export function send(what, fields = {}) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify({ do: what, ...fields }));
  return open;
}

// Sends an `Action`, for the board that is on show. The server sets `by`.
// On the table screen, `{seat: name}` acts for a phoneless player.
export const act = (name, fields = {}) => send("act", { name, occasion: page.board?.occasion, ...fields });

export function enterCode(typed) {
  code = typed;
  hello();
}

export function post(path, body) {
  return fetch(path, { method: "POST", body, headers: { Authorization: `Bearer ${token()}` } });
}

function takeCodeFromAddress() {
  if (!/^#\d+$/.test(location.hash)) return false;
  code = location.hash.slice(1, 20);
  return true;
}

function hello() {
  send("hello", { table: wantsTable(), token: token(), code });
}

function drop() {
  clearTimeout(retrying);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function connect() {
  drop();
  if (page.connected) page.connected = null;
  redraw();
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/line`);
  socket.onopen = hello;
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
}

function lost() {
  drop();
  heardAt = Date.now();
  page.connected = false;
  page.lostAt ??= performance.now();
  retry = Math.min(2 * retry || 200, LONGEST_RETRY);
  retrying = setTimeout(connect, retry);
  redraw();
}

function patched(old, [key, ...path], value) {
  return key === undefined ? value : { ...old, [key]: patched(old[key], path, value) };
}

function receive({ changes, age, letters }) {
  heardAt = Date.now();
  retry = 0;
  page.connected = true;
  page.lostAt = null;
  for (const [path, value] of changes) state = patched(state, path, value);
  for (const letter of letters) {
    if (letter.token) {
      onDevice.set(letter.table ? "table" : "seat", letter.token);
      if (!letter.table) onDevice.set("table", null);
      history.replaceState(null, "", letter.table ? "/" : "/join");
      code = "";
    } else {
      if (letter.refused === "wrong_code") code = "";
      listener.refused(letter.refused, letter.detail);
    }
  }
  if (changes.length) {
    page.boardAt = performance.now() - 1000 * age;
    listener.state(state);
  }
}
