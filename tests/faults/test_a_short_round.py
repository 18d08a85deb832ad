from events.games.registry import GAMES
from tests.faults import harness
from tests.faults.faults import FAULTS


def test_nothing_is_lost_or_doubled_under_one_fault_of_each_kind(live):
    outcome = harness.run(live, seed=1, faults=len(FAULTS))
    assert outcome.failures == {}
    assert outcome.games == set(GAMES)
    assert outcome.counts["retries after a 503"]
    assert outcome.counts["readings of a feed that failed"]
