"""Where the site departs from its frameworks. docs/overrides.md gives the reason for each."""
