"""The constants in asyncio's signatures."""

AF_UNSPEC = 0
AI_PASSIVE = 1
