"""What every game's coach shares: reasons for a move, and marking a guess at one."""
