"""A stand-in for Discord on 127.0.0.1, and the means to run the real process against it."""
