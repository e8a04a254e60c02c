"""A press shows by the styles alone, before Python hears of it."""

import pytest

from tests.browser.pixels import Pixels
from tests.browser.showing import SHOW, screens, still_page

# Marks the controls of kinds that have not been met yet. A kind is a class, a parent and a state.
MARK_NEW_KINDS = """() => {
    window.met ??= new Set();
    const covered = ".screen:has(.table ~ .notice) ~ * #unsaved";
    const usable = `:is(button, a, select):not([aria-disabled="true"], [inert] *, ${covered})`;
    const plain = (classes) => classes.replace(/ ?\\b(seat-\\d|up|down|special|mine|small)/g, "");
    return [...document.getElementById("app").querySelectorAll(usable)].flatMap((control) => {
        const { localName, className, ariaPressed, parentElement } = control;
        const parent = control.matches(".button") || parentElement.closest("[class]").classList[0];
        const kind = plain(`${parent} ${localName} ${className} ${ariaPressed}`);
        if (met.has(kind)) return [];
        met.add(kind);
        control.dataset.kind = kind;
        return [kind];
    });
}"""


@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.soak)])
def test_every_kind_of_control_shows_a_press_without_a_layout(new_phone, host, theme):
    page = still_page(new_phone, host, color_scheme=theme)
    pixels = Pixels(page)
    send = pixels.devtools.send
    for domain in ("DOM", "CSS", "Performance"):
        send(f"{domain}.enable")

    def layouts():
        metrics = send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    def press(kind):
        selector = f'[data-kind="{kind}"]'
        control = page.query_selector(selector)
        root = send("DOM.getDocument", {"depth": 0})["root"]["nodeId"]
        node = send("DOM.querySelector", {"nodeId": root, "selector": selector})
        before, count = pixels.shot_of(control, margin=0), layouts()
        send("CSS.forcePseudoState", {**node, "forcedPseudoClasses": ["active"]})
        box = control.bounding_box()
        laid_out = layouts() > count
        changed = pixels.changed(before, pixels.shot_of(control, margin=0), 1.15)
        return "lays out" if laid_out else changed < box["width"] * box["height"] / 3 and "unseen"

    found = {}
    for html in screens().values():
        page.evaluate(SHOW, html)
        found |= {kind: press(kind) for kind in page.evaluate(MARK_NEW_KINDS)}
    for wanted in (
        "main",
        "icon-button",
        "card",
        "board-lane",
        "choices",
        "switch",
        "game",
        "options",
    ):
        assert any(wanted in kind for kind in found), wanted
    assert {kind: fault for kind, fault in found.items() if fault} == {}
