"""What the tarot games share: the pack, tricks, deduction, hindsight and evidence."""
