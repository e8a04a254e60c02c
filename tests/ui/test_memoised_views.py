import ast
from pathlib import Path

from htpy import button

import game.ui
from game.ui.toolkit.messages import draw, memoised_view, tap


def test_a_button_still_works_when_it_comes_from_the_cache():
    drawn = []
    view = memoised_view(lambda: drawn.append(1) or button(tap("roll")))
    assert [set(draw(view).offers) for _ in range(2)] == [{"roll"}] * 2
    assert drawn == [1]


def test_no_other_cache_holds_a_view():
    cached = {
        node.name: ast.unparse(node.returns)
        for path in Path(game.ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.FunctionDef)
        if any("cache" in ast.unparse(it) for it in node.decorator_list)
    }
    assert "edition_named" in cached
    assert [name for name, returns in cached.items() if returns in ("Node", "Markup")] == []
