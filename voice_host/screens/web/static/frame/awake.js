// Keeps the screen lit during a game.
//
// Browsers grant a wake lock only to secure pages, which on a home network means the host's own machine.
// Elsewhere the page plays a blank, silent video, since phones do not dim while one is showing.

let wanted = false;
let lock = null;
let video = null;

export function stayAwake(on) {
  if (on === wanted) return;
  wanted = on;
  apply();
}

async function apply() {
  if (!wanted) {
    video?.pause();
    (await lock)?.release();
    lock = null;
  } else if (!document.hidden && !lock) {
    lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    const held = await lock;
    if (held) held.onrelease = () => (lock = null);
    else {
      lock = null;
      // It may be refused until the next tap.
      if (wanted) (video ??= blankVideo()).play().catch(() => {});
    }
  }
}

function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d").clearRect(0, 0, 16, 16);
  paint();
  const blank = Object.assign(document.createElement("video"), { className: "awake", muted: true, playsInline: true });
  blank.setAttribute("aria-hidden", "true");
  blank.srcObject = canvas.captureStream?.(1) ?? null;
  document.body.append(blank);
  paint();
  // A stream with no new frames may count as stalled.
  setInterval(() => wanted && paint(), 1000);
  return blank;
}

document.addEventListener("visibilitychange", apply);
addEventListener("click", apply);
