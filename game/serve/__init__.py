"""`second-helpings serve`: the site, and a relay for parties on several phones."""
