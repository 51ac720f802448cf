"""One thin cog per feature: read the interaction, call play, show the result."""
