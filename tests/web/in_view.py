"""Whether what matters can be seen without scrolling, at each size of text."""

SIZES = (100, 150, 200)
# The smallest phone in use, and a small laptop's browser window.
PHONE, LAPTOP = (320, 568), (1366, 650)

_RESIZE = """async (size) => {
  (await import("/static/frame/preferences.js")).prefer({ size });
  await new Promise((drawn) => setTimeout(drawn));
  scrollTo(0, 0);
}"""
_FAULTS = """([wanted, smallest]) => {
  const faults = [];
  const shown = (element) => !element.closest(".unseen, .bare, .until-focused, select, textarea")
    && element.checkVisibility();
  const words = function* (element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      for (const found of shown(node.parentElement) ? node.data.matchAll(/[\\p{L}\\p{N}]+/gu) : []) {
        const range = new Range();
        range.setStart(node, found.index);
        range.setEnd(node, found.index + found[0].length);
        yield [found[0], [...range.getClientRects()], node.parentElement];
      }
    }
  };
  const within = (box, frame) =>
    box.left >= frame.left - 1 && box.right <= frame.right + 1
    && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const [word, boxes, parent] of words(document.getElementById("page"))) {
    if (boxes.some((box) => Math.abs(box.top - boxes[0].top) > box.height / 2))
      faults.push(`${word} is broken`);
    const scrolls = parent.closest(".cut, .scores[tabindex]");
    if (!scrolls && boxes.some((box) => box.left < -1 || box.right > innerWidth + 1))
      faults.push(`${word} runs off the side`);
  }
  for (const selector of wanted) {
    const elements = [...document.querySelectorAll(selector)];
    if (!elements.length) faults.push(`there is no ${selector}`);
    for (const element of elements) {
      const box = element.getBoundingClientRect();
      if (!within(box, window)) faults.push(`${selector} is out of view`);
      for (const [word, boxes, parent] of words(element)) {
        const across = { left: box.left, right: box.right, top: 0, bottom: innerHeight };
        if (!boxes.every((each) => within(each, across))) faults.push(`${word} is clipped`);
        for (let outer = parent; outer !== document.body; outer = outer.parentElement) {
          const clips = getComputedStyle(outer).overflowX !== "visible";
          if (clips && !boxes.every((each) => within(each, outer.getBoundingClientRect())))
            faults.push(`${word} is clipped`);
        }
        const size = parseFloat(getComputedStyle(parent).fontSize);
        if (size < smallest) faults.push(`${word} in ${selector} is only ${size} px`);
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  return [...new Set(faults)];
}"""
# Of the chosen size. A scene that must shrink more than this to fit has failed its reader.
_LEAST = 0.75


def faults_at(page, size, wanted):
    page.evaluate(_RESIZE, size)
    return page.evaluate(_FAULTS, [wanted, 16 * size / 100 * _LEAST])


def faults(page, scene, *wanted):
    """`scene` is a selector to wait for. No word may be broken, and all of `wanted` is in view."""
    page.wait_for_selector(scene, state="attached")
    role = page.get_attribute("html", "data-role")
    return [
        f"{role} {scene} {size}%: {each}" for size in SIZES for each in faults_at(page, size, list(wanted))
    ]


def covers_the_screen(page, selector):
    """Whether a tap anywhere lands on it, at every size."""
    hits = """(selector) => [0.01, 0.1, 0.5, 0.9, 0.99].every(
      (x) => [0.01, 0.05, 0.1, 0.5, 0.9, 0.95, 0.99].every(
      (y) => document.elementFromPoint(x * innerWidth, y * innerHeight).closest(selector)))"""
    page.wait_for_selector(".shield", state="hidden")
    return all(page.evaluate(_RESIZE, size) or page.evaluate(hits, selector) for size in SIZES)
