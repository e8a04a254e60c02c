"""The only code that touches the browser. It knows no rules and no screens."""
