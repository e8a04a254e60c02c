"""What both games share: the rules protocol, the record, and a match in progress."""
