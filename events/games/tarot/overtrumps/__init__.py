"""Overtrumps: one declarer against three, under a trump scheme of their choosing."""
