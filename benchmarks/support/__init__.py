"""The servers, clients and links that the benchmarks measure with."""
