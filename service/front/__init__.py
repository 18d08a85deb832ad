"""What stands between the network and Flask, so that no request holds up another."""
