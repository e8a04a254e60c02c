"""The screens of a party of several phones. None of this is fetched for play on one phone."""
