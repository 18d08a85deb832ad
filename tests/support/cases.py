"""Records whose results were computed by an independent implementation of the rules."""

import json
from pathlib import Path

CASES = [
    json.loads(line)
    for file in sorted(Path(__file__).parents[1].glob("events/cases/*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]
