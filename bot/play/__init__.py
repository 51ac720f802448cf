"""What every mode uses. Knows no Discord, and no mode in particular."""
