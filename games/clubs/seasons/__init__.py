"""Seasons: their dates, points and tables, the grid, the projector and the spreadsheet."""
