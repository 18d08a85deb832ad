"""Trente et Quarante: a shoe, dealt in coups of two rows."""
