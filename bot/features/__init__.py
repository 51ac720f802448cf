"""Holds the features. Each owns its rules, state and jobs, and knows nothing of Discord."""
