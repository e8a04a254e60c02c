"""One module for each measure. They run in alphabetical order."""
