"""The constant in asyncio's signatures."""

PIPE = -1
