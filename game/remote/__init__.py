"""Parties on several phones, and what passes between them. No HTML, no sockets."""
