"""Everything that `casekeeper serve` and the tests need to run real servers on this machine."""
