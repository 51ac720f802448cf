"""Which messages show a game or an invite, and keeping them current."""
