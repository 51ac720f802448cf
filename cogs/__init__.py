"""One thin extension a feature: read the interaction, call play, hand the result to delivery."""
