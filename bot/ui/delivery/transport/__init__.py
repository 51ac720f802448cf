"""Makes the calls to Discord that answer no interaction, within Discord's limits."""
