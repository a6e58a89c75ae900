// How much room there is, counted in the reader's own text size, and making what is drawn fit it.
//
// A scene puts what matters just now in one element of class `now`, sized in ems, and the rest after it.
// With class `fills` too, that element is as tall as the window allows.

import { redraw } from "./page.js";

// In rems. The root element has each of these that holds as a class.
const SHAPES = {
  // A small phone with large text.
  tight: (width) => width < 17,
  // There is room for two columns.
  wide: (width) => width >= 38,
  // And for everything at once.
  roomy: (width, height) => width >= 56 && height >= 30,
};
// In rems: what is kept under `now`, which in a roomy window is for the host's last words.
const MARGIN = 0.4;
const FOOTER = 4.2;
// In CSS pixels. Text is made no smaller to fit: the page then scrolls, or the word is broken.
const SMALLEST_TEXT = 13;
const STEP = 0.94;

export const layout = { tight: false, wide: false, roomy: false };

const root = document.documentElement;
const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
let fitted = "";
let shrunk = [];

export function measure() {
  const rem = fontSize(root);
  for (const [shape, holds] of Object.entries(SHAPES)) {
    layout[shape] = holds(innerWidth / rem, innerHeight / rem);
    root.classList.toggle(shape, layout[shape]);
  }
}

// After drawing. A ticking clock changes no length, so it costs nothing.
export function fit(scene) {
  const page = document.getElementById("page");
  const drawn = [scene, innerWidth, innerHeight, fontSize(root), root.className, page.textContent.replace(/\d/g, "0")].join();
  if (drawn === fitted) return;
  fitted = drawn;
  fitWords(page);
  const now = page.querySelector(".now");
  if (now) fitHeight(now, page);
}

function fitHeight(now, page) {
  // An open panel is what matters then, and the scene keeps its size under it.
  const panel = page.querySelector(".panel")?.offsetHeight ?? 0;
  const top = now.getBoundingClientRect().top + scrollY - panel;
  const room = innerHeight - top - fontSize(root) * (layout.roomy ? FOOTER : MARGIN);
  now.style.setProperty("--room", `${Math.floor(room)}px`);
  if (now.style.fontSize) {
    now.style.fontSize = "";
    fitWords(page);
  }
  // With the keyboard up, a phone's window is too low for anything to be gained.
  const typing = !layout.wide && document.activeElement.matches("input[type=text], textarea");
  let size = fontSize(now);
  while (!typing && now.offsetHeight > room + 1 && size * STEP >= SMALLEST_TEXT) {
    size *= STEP;
    now.style.fontSize = `${size}px`;
    fitWords(page);
  }
}

// A word that is too long for its line is made smaller rather than broken.
function fitWords(page) {
  for (const { style } of shrunk) style.fontSize = style.overflowWrap = "";
  const overflows = (block) => block.scrollWidth > block.clientWidth + 1;
  shrunk = [...textBlocks(page)].filter(overflows);
  for (const block of shrunk) {
    let size = fontSize(block);
    while (overflows(block) && size * STEP >= SMALLEST_TEXT) block.style.fontSize = `${(size *= STEP)}px`;
    if (overflows(block)) block.style.overflowWrap = "anywhere";
  }
}

function textBlocks(page) {
  const blocks = new Set();
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    let block = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || block.closest(".unseen, .bare, .cut, select, textarea")) continue;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    blocks.add(block);
  }
  return blocks;
}

addEventListener("resize", redraw);
// Opening a `details` shows text that could not be measured before.
document.addEventListener(
  "toggle",
  () => {
    fitted = "";
    redraw();
  },
  true,
);
