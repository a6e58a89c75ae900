// A press must land on what the player saw. The host, for its part, drops one that was meant for an earlier board.

// In milliseconds: the second half of a double tap, and a finger that was already on its way.
const DOUBLE_TAP = 450;
const REACTION = 350;

const shield = Object.assign(document.createElement("div"), { className: "shield", hidden: true });
shield.addEventListener("mousedown", (event) => event.preventDefault());
document.body.append(shield);

let pressedAt = -Infinity;
let lifting = null;
let shown = null;
let settling = null;

// Whatever comes to lie under the finger, a second tap lands on the shield.
addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("button, summary, [type=checkbox]")) return;
    const byPointer = event.detail > 0;
    if (!byPointer && event.timeStamp - pressedAt < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressedAt = event.timeStamp;
    if (!byPointer) return;
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    shield.hidden = false;
    clearTimeout(lifting);
    lifting = setTimeout(() => (shield.hidden = true), DOUBLE_TAP);
  },
  true,
);

// After any other key, a press is a new one however soon it comes.
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" && event.key !== " ") pressedAt = event.repeat ? pressedAt : -Infinity;
    else if (event.repeat && event.target.matches("button")) event.preventDefault();
  },
  true,
);
addEventListener("input", (event) => event.target.matches("[type=text], textarea") && (pressedAt = -Infinity), true);

// `meaning` changes when the buttons do. They then take no tap for a moment.
export function settle(meaning) {
  if (meaning === shown) return;
  shown = meaning;
  document.documentElement.dataset.settling = "";
  clearTimeout(settling);
  settling = setTimeout(() => delete document.documentElement.dataset.settling, REACTION);
}
