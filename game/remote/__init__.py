"""Seats on other phones: hosted and joined parties, and what passes between them. No HTML, no sockets."""
