"""Gets games, invites and notices to Discord, and keeps their messages current."""
