"""Each edition’s words and pictures. Only the one in use is imported."""
