"""The coach: hints, reasons, reviews, and marking a guess at a move."""
