import json
import subprocess
import sys
from pathlib import Path


def test_whatever_is_written_is_played_or_refused_in_little_time_and_memory():
    command = [sys.executable, "-m", "tests.support.fuzzing_definitions", "1", "300"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[4], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert all(json.loads(ran.stdout)[outcome] > 10 for outcome in ("refused", "played", "saved"))
