"""What every whist shares: cards, notation, chance and tricks. Standard library only."""
