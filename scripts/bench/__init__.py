"""The benchmarks: `make bench`, or `python -m scripts.bench NAME`."""
