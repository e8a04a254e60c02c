"""Size and speed, measured in Chromium in one run: `python -m tools.bench [MEASURE...]`.

A measure is one module in tools/bench/measures with `measure(bench: Bench) -> Iterable[Row]`.
"""
