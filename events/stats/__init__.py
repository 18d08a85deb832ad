"""What statistics take from a hand, and what is computed from that. Pure: no database, clock or chance."""
