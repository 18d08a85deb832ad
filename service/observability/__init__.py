"""What an operator sees: logs, request ids and metrics."""
