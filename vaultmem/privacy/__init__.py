"""What must not be stored, indexed or sent."""
