"""Presses whatever the pages offer, once and twice, and checks what came of it."""

import json
import re

from tests.web.browsing import until
from tests.web.controls import ENDS_A_SCENE, MEANINGS, NEVER, WAYS
from voice_host.rules import Crowd

# Logs what a page sends. The moment for which a page ignores a second tap lasts until `pause()`,
# so that a slow machine cannot turn a double tap into two.
WATCH = """
window.sent = [];
window.everSent = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  sent.push(JSON.parse(text));
  everSent += 1;
  send.call(this, text);
};
const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
let handle = 0;
window.setTimeout = (call, ms) => {
  if (!window.controls || ![350, 450, 1500].includes(ms)) return set(call, ms);
  held.set(--handle, call);
  return handle;
};
window.clearTimeout = (id) => held.delete(id) || clear(id);
window.pause = () => [...held].forEach(([id, call]) => held.delete(id) && call());
"""
_CONTROLS = """async () => {
  pause();
  document.querySelector(".reveal.open")?.blur();
  await new Promise((drawn) => setTimeout(drawn));
  const usable = (button) => button.checkVisibility({ opacityProperty: true }) && !button.ariaDisabled;
  const covered = document.querySelector(".whole-screen");
  window.controls = [...(covered ?? document).querySelectorAll("button, summary")].filter(usable);
  return JSON.stringify(controls.map((control) =>
    control.ariaPressed === "true" && !control.matches(".tool") ? null
    : control.matches(".dd-held") ? "a card" : control.matches("summary") ? "a summary"
    : control.ariaLabel ?? control.textContent.trim()));
}"""
_AIM = """(index) => {
  const control = controls[index];
  const box = control.form?.querySelector("input");
  if (box) {
    box.value = box.id === "dd-numbers" ? "633" : box.id === "say" ? "host, help"
      : `Zed${"abcdefghij"[sent.total % 10]}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  sent = Object.assign([], { total: (sent.total ?? 0) + Boolean(box) });
  announced.length = 0;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}"""
_LOOK = """() => JSON.stringify([
  document.querySelector("main").textContent.replace(/\\d+:\\d+|\\d+ seconds? left/g, ""),
  [...document.querySelectorAll("[aria-pressed], details")].map((each) => each.ariaPressed ?? each.open),
  announced])"""
# As text, which Playwright passes far faster than a nested object.
_SHOWN = """async () => JSON.stringify([everSent, (await import("/static/frame/page.js")).page.state])"""
# A page sends these by itself.
_UNASKED = ("look", "looking", "reading", "prefer")
_TIDY = """async (name) => {
  const [{ page, redraw }, { send }] = await Promise.all(
    ["page", "line"].map((each) => import(`/static/frame/${each}.js`)));
  Object.assign(page, { panel: null, asking: null, news: "", trouble: "" }).scratch.holder = undefined;
  redraw();
  const free = page.state.seats.some((seat) => seat.name === name && !seat.phone);
  if (page.name && page.name !== name) send("leave");
  else if (!page.name && free && !page.state.asking) send("sit", { name });
  for (const { number, seat } of page.state.requests ?? []) {
    const taken = page.state.seats.some((each) => each.name === seat && each.phone);
    send("consent", { request: number, given: !taken });
  }
  return page.isTable ? !page.state.requests.length
    : page.name === name || !page.state.seats.some((seat) => seat.name === name);
}"""
_ANSWERS = (
    "A foul by NAME",
    "It was NAME",
    "No, play on",
    "Keep this deal",
    "Stop, and choose another",
    "No",
)


def _announces(page):
    """The answer to a press comes a moment after the live region has been cleared."""
    return page.evaluate("new Promise((done) => setTimeout(() => done(announced.length), 300))")


class Wanderer:
    """`pressed` holds, for each label, the numbers of taps that it has had."""

    def __init__(self, party, phones, rng, pressed):
        self._party, self._rng, self._pressed = party, rng, pressed
        self._names = {party.table: None} | {party.phone(name): name for name in phones}
        self._players = party.parlour.host.conductor.players
        self._downloads = 0
        self._out_of_reach = {}
        for page in party.opened:
            page.on("download", self._count_download)
            # From here on, the page's short timers are held.
            self._offered(page)
            until(page, "() => pause() ?? !('settling' in document.documentElement.dataset)")

    def explore(self):
        """Presses all that is new and leaves the scene as it is, and then one that ends it."""
        board = self._board()
        phase = (board.game, board.view and board.view.game.phase, board.seats)
        out_of_reach, moment = self._out_of_reach.setdefault(phase, set()), board.occasion["scene"]
        while self._board().occasion["scene"] == moment:
            fresh = [
                each
                for each in self._within_reach()
                if each not in out_of_reach or each[1] in self._offered(each[0])
            ]
            if not fresh:
                return False
            page, label = self._rng.choice([each for each in fresh if each[1] not in ENDS_A_SCENE] or fresh)
            way = () if label in self._offered(page) else WAYS[label]
            taps = self._rng.choice(sorted({1, 2} - self._pressed[label]))
            if all(self._try(page, step, 1) for step in way) and self._try(
                self._showing(label, page), label, taps
            ):
                self._pressed[label].add(taps)
            else:
                out_of_reach.add((page, label))
            self._tidy()
        return True

    def _board(self):
        return self._party.parlour.host.board(Crowd.TABLE)

    def _count_download(self, _):
        self._downloads += 1

    def _offered(self, page):
        names = r"Ann|Bo\b|Cy|Dee|Zed\w|bot\d?"
        return [label and re.sub(names, "NAME", label) for label in json.loads(page.evaluate(_CONTROLS))]

    def _showing(self, label, page):
        """What is pressed on one page may be answered on another."""
        return next((each for each in (page, *self._party.opened) if label in self._offered(each)), page)

    def _within_reach(self):
        self._catch_up()
        found = []
        for page in self._party.opened:
            offered = dict.fromkeys(filter(None, self._offered(page)))
            labels = [*offered, *(label for label, way in WAYS.items() if way[0] in offered)]
            found += [
                (page, label) for label in labels if label not in NEVER and len(self._pressed[label]) < 2
            ]
        return found

    def _try(self, page, label, taps):
        offered = self._offered(page)
        assert set(offered) <= {None, *MEANINGS, *NEVER}
        if places := [index for index, each in enumerate(offered) if each == label]:
            self._press(page, self._rng.choice(places), label, taps)
        return bool(places)

    def _tidy(self):
        """Everyone is back in their seat, and nothing is open."""
        parlour, board = self._party.parlour, self._board()
        if board.paused:
            parlour.act("resume")
        for name in board.absent:
            parlour.act("rejoin", players=(name,))
        if self._board().seats and self._board().players != self._players:
            parlour.act("reseat", players=self._players)
        self._catch_up()
        self._party.until(self._back_in_seats)
        self._catch_up()
        if self._board().seen:
            parlour.act("keep_deal")

    def _back_in_seats(self):
        seated = [page.evaluate(_TIDY, name) for page, name in self._names.items()]
        self._catch_up()
        return all(seated)

    def _press(self, page, index, label, taps):
        host = self._party.parlour.host
        journal, asked = host.journal, self._question()
        moves = len(journal.entries) if journal else 0
        spot = page.evaluate(_AIM, index)
        before = self._everything(page)
        page.mouse.click(*spot)
        self._catch_up()
        if label.startswith("Save"):
            self._party.until(lambda: self._everything(page) != before)
        assert self._everything(page) != before or _announces(page), f"{label} did nothing: {before}"
        if taps == 2:
            page.mouse.click(*spot, click_count=2)
            self._catch_up()

        sent = [
            each.get("name") if each["do"] == "act" else each["do"] for each in page.evaluate("[...sent]")
        ]
        sent = [name for name in sent if name not in _UNASKED and (name != "hint" or label == "Send")]
        may_send, may_play = MEANINGS[label]
        # A hint that was typed ahead is given whenever its turn comes.
        entries = journal.entries[moves:] if journal else ()
        played = {entry.kind for entry in entries if not entry.data.get("text", "").startswith("Zed")}
        assert len(sent) <= 1 or set(sent) == {"guess"}, (label, sent)
        assert set(sent) <= set(may_send.split()) and played <= set(may_play.split()), (label, sent, played)
        if asked and label in _ANSWERS and page.locator(".panel").count() == 0:
            assert self._question() != asked, f"{label} did not answer {asked}"
        if getattr(self._board().view, "cued", False):
            self._party.parlour.wait(4)

    def _question(self):
        board = self._board()
        return board.confirming_quit or board.seen or getattr(board.view, "asked", None)

    def _everything(self, page):
        board = self._board()
        return (
            board.occasion,
            board.captions[-1],
            board.paused,
            board.view,
            self._downloads,
            page.evaluate(_LOOK),
        )

    def _catch_up(self):
        """Until the host has had all that the pages sent, and they show all that came of it."""

        def settled():
            handled, states = self._party.on_the_server()
            counts, shown = zip(
                *(json.loads(page.evaluate(_SHOWN)) for page in self._party.opened), strict=True
            )
            return sum(counts) == handled and all(state in states for state in shown)

        self._party.until(lambda: settled() and self._party.parlour.wait(0) and settled())
