"""What the person who hosts the bot runs."""
