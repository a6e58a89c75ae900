// What this page knows. Everything is drawn afresh from it: change a field, then call `redraw`.

export const page = {
  // From the server (see `Room.state_for`). `state.role` is "table", "seat", "visitor" or "stranger".
  state: { role: "stranger", language: navigator.language.startsWith("ko") ? "ko" : "en" },
  // Each game's module, by name. See main.js for what one holds.
  games: {},
  // null while it is not yet known.
  connected: null,
  // When the board was made, on the clock of `performance.now`.
  boardAt: 0,
  // When the line was lost, on the same clock. The clocks stand still from then.
  lostAt: null,
  // The last refusal or complaint.
  trouble: "",
  // What has become of this phone's seat, or what it missed.
  news: "",
  // A question that stands in place of the scene: see `askFirst`.
  asking: null,
  // The open panel under the header, if any.
  panel: null,
  // A game's own passing state, such as whose hand is open. It is emptied when the scene changes.
  scratch: {},
  draw() {},

  get isTable() {
    return this.state.role === "table";
  },
  // The seat's player. The table screen has none.
  get name() {
    return this.state.name;
  },
  get board() {
    return this.state.board ?? null;
  },
  get playing() {
    return Boolean(this.game) && !this.board.finished;
  },
  // In a game or between two.
  get hosted() {
    return this.playing || Boolean(this.board?.between_games);
  },
  get view() {
    return this.board?.view;
  },
  get game() {
    return this.games[this.board?.game];
  },
  // The people, not computers, who use the table screen in place of a phone.
  get phoneless() {
    return this.state.seats.filter((seat) => !seat.phone && !seat.computer).map((seat) => seat.name);
  },
};

let queued = false;

export function redraw() {
  if (queued) return;
  queued = true;
  // Not an animation frame: a page in the background must still speak.
  queueMicrotask(() => {
    queued = false;
    page.draw();
  });
}

// A browser may refuse storage, and then the page simply forgets.
function shelf(open) {
  return {
    get(key) {
      try {
        return JSON.parse(open().getItem(`voice-host.${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        open().setItem(`voice-host.${key}`, JSON.stringify(value));
      } catch {}
    },
  };
}

export const onDevice = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
