"""The screens of Gut Buster!, a county-fair eating contest."""
