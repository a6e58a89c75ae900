"""A page in Chromium, with what a screen reader would be given of it."""

from functools import cache
from pathlib import Path

import axe_playwright_python

_WATCH = """
window.announced = [];
window.complaints = [];
addEventListener("securitypolicyviolation", (event) => complaints.push(event.violatedDirective));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.closest?.("[aria-live], [role=status], [role=alert], [role=log]"))
      announced.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""
# axe cannot judge text on a gradient. With the sky hidden it judges it on the sky's worst colour.
_AUDIT = """async () => {
  const sky = document.querySelector(".sky");
  if (sky) sky.hidden = true;
  const { violations } = await axe.run({
    preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  if (sky) sky.hidden = false;
  const root = document.documentElement;
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ...(root.scrollWidth > root.clientWidth ? ["it scrolls sideways"] : []),
    ...(window.complaints ?? []),
  ];
}"""


@cache
def _axe():
    return (Path(axe_playwright_python.__file__).parent / "axe.min.js").read_text(encoding="utf-8")


def open_page(browser, url, width=320, height=640, before="", **options):
    """Phones are as narrow as WCAG asks."""
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce", **options)
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack))
    page.add_init_script(_WATCH + before)
    page.goto(url)
    return page


def audit(*pages):
    for page in pages:
        if not page.evaluate("'axe' in window"):
            page.evaluate(_axe())
        faults = page.evaluate(_AUDIT) + page.errors
        assert not faults, faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def from_menu(page, name, menu="Menu"):
    press(page, menu)
    page.locator(".panel").get_by_role("button", name=name, exact=True).click()


def phone_of(browser, party, name, **options):
    """During a game, the name has to be confirmed."""
    phone = open_page(browser, f"{party.url}join#{party.pages.code}", **options)
    press(phone, name)
    phone.wait_for_selector("html[data-role=seat], .narrow > button.main")
    if phone.get_attribute("html", "data-role") != "seat":
        phone.click(".narrow > button.main")
        phone.wait_for_selector("html[data-role=seat]")
    return phone


def close_all(*pages):
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


def tab_to(page, name):
    for _ in range(60):
        if name in page.evaluate(
            "(e => e.ariaLabel ?? (e.labels?.[0] ?? e).textContent)(document.activeElement).slice(0, 60)"
        ):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reached {name}")


def key(page, name):
    page.keyboard.press("Tab")
    tab_to(page, name)
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.keyboard.press("Enter")


def until(page, condition, argument=None):
    for _ in range(600):
        if page.evaluate(condition, argument):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"never true: {condition} {argument} {page.evaluate('announced')} {page.errors}")


def announced(page, last):
    """Everything since the last call, once it includes `last`."""
    until(page, "last => announced.some((text) => text.includes(last))", last)
    return page.evaluate("announced.splice(0)")


def exposed(page):
    """The browser's own accessibility tree."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return " ".join(node.get("name", {}).get("value", "") for node in nodes if not node["ignored"])
