"""Compiles the Python that ships. Runs inside Pyodide: see tools/site/node/pack.js."""
