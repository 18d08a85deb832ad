"""Transfers, balances, money and settlement."""
