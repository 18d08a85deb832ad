"""Faro, Basset and Stuss: one pack, dealt in turns of two cards."""
