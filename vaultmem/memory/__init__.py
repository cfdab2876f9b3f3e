"""The way in: turns are cleaned and logged, and what a judge finds in them becomes memories."""
