"""What every whist shares: cards, notation, names, chance and tricks. Standard library only."""
