import gzip
import json
from pathlib import Path

import pytest

from game import read_record, replay

RECORDS = Path(__file__).parent / "records"
EXAMPLES = sorted(path.name.split(".")[0] for path in RECORDS.glob("*.expected.json"))


@pytest.mark.parametrize("name", EXAMPLES)
def test_example_record_ends_as_expected(name):
    match = replay(read_record((RECORDS / f"{name}.json").read_bytes()))
    assert match.summary() == json.loads((RECORDS / f"{name}.expected.json").read_text())


def test_every_game_of_the_corpus_ends_as_expected():
    lines = gzip.decompress((RECORDS / "corpus.jsonl.gz").read_bytes()).splitlines()
    games = [json.loads(line) for line in lines]
    assert len(games) == 228
    for game in games:
        assert replay(read_record(json.dumps(game["record"]))).summary() == game["expected"]
