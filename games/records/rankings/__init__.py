"""Best scores, ratings and daily results, ranked among accounts."""
