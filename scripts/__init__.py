"""Builders for data/, the benchmarks and the soak run."""
