"""Parsing for others: worker processes, bulk parsing and the HTTP server."""
